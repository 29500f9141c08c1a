import type { RuleColumn } from './columns';

/** Numbers every object in a set of rules, so that an entity can refer to one from an integer column. */
export interface Catalogue {
  readonly rules: readonly unknown[];
  readonly numbers: ReadonlyMap<object, number>;
}

export const createCatalogue = (root: object): Catalogue => {
  const rules: unknown[] = [undefined];
  const numbers = new Map<object, number>();
  const visit = (value: unknown): void => {
    if (typeof value !== 'object' || value === null || numbers.has(value)) return;
    // An empty list gets no number, so systems pass over "no guns" or "no motion" on seeing 0.
    if (Array.isArray(value) && value.length === 0) return;
    numbers.set(value, rules.length);
    rules.push(value);
    Object.values(value).forEach(visit);
  };
  visit(root);
  return { rules, numbers };
};

export const setRule = <Rule extends object>(
  catalogue: Catalogue,
  column: RuleColumn<Rule>,
  id: number,
  rule: Rule,
): void => {
  column[id] = catalogue.numbers.get(rule) ?? 0;
};

/** The column must not hold 0 for this entity. */
export const ruleOf = <Rule>(catalogue: Catalogue, column: RuleColumn<Rule>, id: number): Rule =>
  catalogue.rules[column[id]] as Rule;
