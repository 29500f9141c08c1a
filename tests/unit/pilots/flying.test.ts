import { describe, expect, test } from 'vitest';
import { rulesets } from '../../../src/content/rulesets';
import { SHIP_NAMES, type Rulesets } from '../../../src/core/rules/ruleset';
import { DEFAULT_SETUP, type Setup } from '../../../src/core/setup';
import { seconds } from '../../../src/core/time';
import { seatDodger } from '../../../src/pilot/dodger';
import type { Seer } from '../../../src/pilot/pilot';
import { ACE, fly, pilots } from '../../../src/pilot/pilots';
import { startRun } from '../../../src/run/run';
import { summarise } from '../../../src/run/summary';
import { deadEnd, drills, podded, trap } from './drills';
import { playCommands } from '../simulation/command-log';

const flown = (stages: Rulesets, pilot: Seer, changes: Partial<Setup> = {}) => {
  const run = startRun(stages, { ...DEFAULT_SETUP, stage: 1, ...changes });
  const commands: number[] = [];
  fly(run, pilot, () => commands.push(run.world.commands[0]));
  return { summary: summarise(run.world), commands, setup: run.setup };
};

const CLEAN = { cleared: true, hitsTaken: 0, bombsUsed: 0 };

describe('the ace', () => {
  test.each(Object.entries(drills))('is not hit in the drill of %s', (_, drill) => {
    expect(flown(drill, pilots.ace).summary).toMatchObject(CLEAN);
  });

  test.each(SHIP_NAMES)('in the %s shoots the pods, not the hull, long before they time out', (ship) => {
    expect(flown(podded, pilots.ace, { ship }).summary.ticks).toBeLessThan(seconds(14));
  });
});

test('on stage 1 the ace is not hit, and the looper scores twice as much', () => {
  const ace = flown(rulesets, pilots.ace).summary;
  expect(ace).toMatchObject(CLEAN);
  expect(flown(rulesets, pilots.looper).summary.score).toBeGreaterThan(2 * ace.score);
});

describe('the solver', () => {
  test('backs out of a trap that no reaction escapes, and its commands replay from the start', () => {
    const instant: Seer = (world, seed) => seatDodger(world, { ...ACE, delay: 0 }, seed);
    expect(flown(trap, instant).summary.hitsTaken).toBeGreaterThan(0);

    const { summary, commands, setup } = flown(trap, pilots.solver);
    expect(summary).toMatchObject(CLEAN);
    const replay = startRun(trap, setup);
    playCommands(replay, commands);
    expect(summarise(replay.world)).toEqual(summary);
  });

  test('takes the hit where there is no way through, and goes on', () => {
    expect(flown(deadEnd, pilots.solver).summary).toMatchObject({ cleared: true, hitsTaken: 1 });
  });
});
