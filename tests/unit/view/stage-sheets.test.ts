/** A look with no art draws nothing, and a stage that borrows another's craft must borrow all of their looks. */
import { expect, it } from 'vitest';
import { campaign } from '../../../src/content/campaign';
import { sheets } from '../../../src/view/art/sheets';

/** The empty look is for what is meant to be unseen. */
const looksIn = (data: unknown) => {
  const looks = new Set<string>();
  JSON.stringify(data, (key, value) => {
    if (key === 'look' && value) looks.add(value);
    return value;
  });
  return [...looks];
};

it.each(campaign.stages.map((stage) => [stage.name as string, stage] as const))(
  '%s has art for every look in its rules, and for their fittings',
  (name, stage) => {
    const art = { ...sheets.common, ...sheets[name] };
    const looks = looksIn([stage, Object.values(sheets[name]).map((one) => one.traits.fittings)]);
    expect(looks.length).toBeGreaterThan(10);
    expect(looks.filter((look) => !(look in art))).toEqual([]);
  },
);
