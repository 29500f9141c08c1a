import fc from 'fast-check';
import { expect, it } from 'vitest';
import { MEDALS } from '../../../src/core/medals';
import { beats, bestKey, merge, type Achievement } from '../../../src/run/records';
import { standingOf } from '../../../src/run/result';
import { begin, setupFor, wander } from './flights';

const best = (result: number[]): Achievement => ({
  kind: 'best',
  setup: setupFor('rally'),
  result,
  cleared: false,
  at: 0,
});

it('ranks a shorter time higher, and rounds before returns', () => {
  expect([beats([-300], [-301]), beats([2, 0], [1, 90]), beats([2, 5], [2, 4]), beats([0], [])]).not.toContain(false);
  expect([beats([2, 4], [2, 4]), beats([1, 90], [2, 0])]).not.toContain(true);
});

it('merges to the highest of all, in any order', () => {
  const pairs = fc.array(fc.tuple(fc.nat(3), fc.nat(9)), { minLength: 1 });
  fc.assert(
    fc.property(pairs, (results) => {
      const [top] = results.toSorted((a, b) => b[0] - a[0] || b[1] - a[1]);
      expect(results.map(best).reduce(merge)).toEqual(best(top));
      const reaches = results.map(([section, phase]): Achievement => ({ kind: 'reach', stage: 1, section, phase }));
      expect(reaches.reduce(merge)).toMatchObject({ section: top[0], phase: top[1] });
    }),
  );
});

it('keeps every medal that either side has', () => {
  fc.assert(
    fc.property(fc.subarray([...MEDALS]), fc.subarray([...MEDALS]), (mine, theirs) => {
      const [a, b] = [mine, theirs].map((medals): Achievement => ({
        kind: 'medals',
        stage: 2,
        difficulty: 'hard',
        medals,
      }));
      expect(merge(a, b)).toMatchObject({ medals: MEDALS.filter((medal) => [...mine, ...theirs].includes(medal)) });
    }),
  );
});

it('keeps a best for each set-up but its seed, and assisted runs apart', () => {
  const changes = [
    {},
    { stage: 1 },
    { ship: 'lance' },
    { difficulty: 'hard' },
    { assists: { speed: 0.5, slowsWhenLifted: false } },
  ] as const;
  expect(new Set(changes.map((change) => bestKey(setupFor('campaign', change)))).size).toBe(changes.length);
  expect(bestKey(setupFor('endless', { seed: 9 }))).toBe(bestKey(setupFor('endless')));
});

it('counts a score toward a record, unless it is nothing or the run was continued', () => {
  const recording = begin(setupFor('campaign', { difficulty: 'insane' }));
  const { run } = recording;
  const { tally, progress } = run.world;
  expect(standingOf(run)).toBeNull();
  while (tally.score === 0) wander(recording, progress.tick + 1);
  expect(standingOf(run)).toEqual([tally.score]);
  while (tally.continues === 0 || tally.score === 0) wander(recording, progress.tick + 1);
  expect(standingOf(run)).toBeNull();
});
