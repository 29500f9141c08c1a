export const DIFFICULTIES = ['easy', 'normal', 'hard', 'insane'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

interface Varied<Value> {
  readonly byDifficulty: readonly [Value, Value, Value, Value];
}

/** A value as content writes it: itself, or one for each difficulty. */
export type Tuned<Value> = Draft<Value> | Varied<Draft<Value>>;

/** A rule as content writes it: any field, at any depth, may vary by difficulty. */
export type Draft<Rule> = { readonly [Field in keyof Rule]: Tuned<Rule[Field]> };

export const byDifficulty = <Value>(easy: Value, normal: Value, hard: Value, insane: Value): Varied<Value> => ({
  byDifficulty: [easy, normal, hard, insane],
});

const isVaried = (value: object): value is Varied<unknown> => 'byDifficulty' in value;

/** The plain rules of one difficulty. What the draft shares, the result shares too. */
export const settle = <Rule>(draft: Draft<Rule>, difficulty: Difficulty): Rule => {
  const level = DIFFICULTIES.indexOf(difficulty);
  const settled = new Map<object, unknown>();
  const visit = (value: unknown): unknown => {
    if (typeof value !== 'object' || value === null) return value;
    if (isVaried(value)) return visit(value.byDifficulty[level]);
    // Fields in one order give all rules of a type one hidden class, and so keep the systems that read them fast.
    const copy =
      settled.get(value) ??
      (Array.isArray(value)
        ? value.map(visit)
        : Object.fromEntries(
            Object.keys(value)
              .sort()
              .map((field) => [field, visit((value as Record<string, unknown>)[field])]),
          ));
    settled.set(value, copy);
    return copy;
  };
  return visit(draft) as Rule;
};
