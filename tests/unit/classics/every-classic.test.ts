import { describe, expect, test } from 'vitest';
import { parsePlayLink } from '../../../src/app/play-link';
import { rulesets } from '../../../src/content/rulesets';
import { packCommand } from '../../../src/core/command';
import { scatter } from '../../../src/core/random';
import { CLASSIC_NAMES } from '../../../src/core/rules/classics';
import { flyAs } from '../../../src/pilot/pilots';
import { hashWorld } from '../../../src/run/hash';
import { isOver, startRun, type Run } from '../../../src/run/run';
import { restoreSnapshot, takeSnapshot } from '../../../src/run/snapshot';
import { Outcome } from '../../../src/world/state';
import { start, tick } from './play';

/** Fidgets in the same way at the same ticks, and gives each tick's hash. */
const fidget = (run: Run, ticks: number) =>
  Array.from({ length: ticks }, () => {
    const { progress, commands } = run.world;
    const wobble = (salt: number) => scatter(progress.tick >> 3, salt) * 8 - 4;
    tick(run, ...commands.map((_, player) => packCommand(wobble(player), wobble(player + 2), 0)));
    return hashWorld(run.world);
  });

describe.each(CLASSIC_NAMES)('%s', (mode) => {
  test('plays the same from its ruleset as JSON', () => {
    const run = start(mode);
    const copy = startRun(JSON.parse(JSON.stringify(rulesets)), run.setup);
    expect(fidget(copy, 600)).toEqual(fidget(run, 600));
  });

  test('plays on from a snapshot as it did the first time', () => {
    const run = start(mode);
    fidget(run, 70);
    const snapshot = takeSnapshot(run.world);
    const hashes = fidget(run, 600);
    const other = start(mode, { seed: 9 });
    restoreSnapshot(other.world, snapshot);
    expect(fidget(other, 600)).toEqual(hashes);
    expect(new Set(hashes).size).toBeGreaterThan(40);
  });

  test('starts from a link, and ends if nobody plays', () => {
    const setup = parsePlayLink(`#play=${mode}&seed=7`, rulesets);
    expect(setup).toMatchObject({ mode, seed: 7 });
    const run = startRun(rulesets, setup!);
    flyAs(run, 'idle');
    expect(isOver(run)).toBe(true);
    expect(() => parsePlayLink(`#play=${mode}&ship=lance`, rulesets)).toThrow(`The ${mode} mode has no ship.`);
  });

  test('is played better by the ace than by nobody, and by no other pilot', () => {
    const [ace, idle] = (['ace', 'idle'] as const).map((pilot) => {
      const run = start(mode);
      const { progress, tally } = run.world;
      flyAs(run, pilot, () => {
        if (progress.tick === 5000) progress.outcome = Outcome.Stopped;
      });
      return tally.score;
    });
    expect(ace).toBeGreaterThan(idle);
    expect(() => flyAs(start(mode), 'looper')).toThrow(`The looper does not play ${mode}. Choose from: ace, idle.`);
  });
});
