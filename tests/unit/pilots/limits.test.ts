import { describe, expect, test } from 'vitest';
import { pellet } from '../../../src/content/bullets';
import { aimed } from '../../../src/content/kit/guns';
import { moveXOf, moveYOf, packCommand } from '../../../src/core/command';
import { settle } from '../../../src/core/difficulty';
import { createStream } from '../../../src/core/random';
import type { Rulesets } from '../../../src/core/rules/ruleset';
import type { Projectile } from '../../../src/core/rules/weapons';
import { DEFAULT_SETUP } from '../../../src/core/setup';
import { createHand } from '../../../src/pilot/hand';
import { ACE, fly, NOVICE, pilots, type PilotName } from '../../../src/pilot/pilots';
import { createSight } from '../../../src/pilot/sight';
import { startRun, step } from '../../../src/run/run';
import { propel, spawnProjectile } from '../../../src/world/spawn';
import { drills, firing, stageOf } from './drills';

const commandsOf = (name: PilotName, rulesets: Rulesets): number[] => {
  const run = startRun(rulesets, DEFAULT_SETUP);
  const commands: number[] = [];
  fly(run, pilots[name], () => commands.push(run.world.commands[0]));
  return commands;
};

test.each([
  ['ace', 600],
  ['looper', 600],
  ['solver', 600],
  ['novice', 300],
] as const)('the %s reaches %i units a second, never passes it, and presses no button', (name, speed) => {
  const commands = commandsOf(name, drills.raids);
  const fastest = Math.max(...commands.map((command) => Math.hypot(moveXOf(command), moveYOf(command)) * 60));
  expect(fastest).toBeLessThanOrEqual(speed);
  expect(fastest).toBeGreaterThan(speed * 0.95);
  expect(commands).toEqual(commands.map((command) => packCommand(moveXOf(command), moveYOf(command), 0)));
});

describe.each([
  ['ace', 12],
  ['looper', 12],
  ['novice', 21],
] as const)('the %s', (name, delay) => {
  test(`answers a shot no sooner than ${delay} ticks after it shows, though the script holds it all along`, () => {
    const unharmed = commandsOf(name, stageOf(firing([])));
    const reactions = [200, 201, 202].map((start) => {
      // So wide that even a pilot who misjudges it expects to be hit.
      const rulesets = stageOf(firing([aimed({ fires: pellet, start, bursts: 1, count: 21, spacing: 5, speed: 500 })]));
      const run = startRun(rulesets, DEFAULT_SETUP);
      const { world } = run;
      while (world.bullets.alive === 0) step(run);
      return commandsOf(name, rulesets).findIndex((command, tick) => command !== unharmed[tick]) - world.progress.tick;
    });
    expect(reactions.toSorted((a, b) => a - b)).toEqual([delay, delay + 1, delay + 2]);
  });

  test("reads neither the run's random numbers nor its stages", () => {
    const run = startRun(drills.mines, DEFAULT_SETUP);
    const without = <Whole extends object>(whole: Whole, key: keyof Whole): Whole =>
      new Proxy(whole, {
        get: (_, asked) => {
          if (asked === key) throw new Error(`It read "${String(key)}".`);
          return Reflect.get(whole, asked);
        },
      });
    const { rules, progress } = run.world;
    const seen = { ...run.world, rules: without(rules, 'stages'), progress: without(progress, 'random') };
    fly(run, (_, seed) => pilots[name](seen, seed));
    expect(progress.tick).toBeGreaterThan(1000);
  });
});

test.each([
  ['ace', ACE, 2],
  ['novice', NOVICE, 6],
] as const)("the %s's hand misses by up to its stated error", (_, skill, error) => {
  const { stride, miss, steer } = createHand(skill, createStream(1));
  const ship = { x: 0, y: 0 };
  const misses = Array.from({ length: 300 }, (_, index) => {
    const move = { x: (index % 2) * 60, y: (index % 3) * 40, stride };
    for (let tick = 0; tick < 40; tick++) {
      const command = steer({ x: ship.x - miss.x, y: ship.y - miss.y }, move);
      ship.x += moveXOf(command);
      ship.y += moveYOf(command);
    }
    return Math.hypot(ship.x - move.x, ship.y - move.y);
  });
  const rounding = 1 / 16;
  expect(Math.max(...misses)).toBeLessThan(error + rounding);
  expect(Math.max(...misses)).toBeGreaterThan(error * 0.8);
});

test.each([
  ['ace', ACE, 0],
  ['novice', NOVICE, 0.1],
] as const)("the %s misjudges each bullet's velocity by its stated share", (_, skill, share) => {
  const { world } = startRun(drills.wind, DEFAULT_SETUP);
  for (let x = 50; x < 300; x += 50) {
    propel(world, spawnProjectile(world, world.bullets, settle<Projectile>(pellet, 'normal'), x, 100, 1), {
      heading: 0,
      speed: 120,
    });
  }
  const { things } = createSight(world, { ...skill, delay: 0 }, 1)();
  expect(things).toHaveLength(5);
  for (const { velocityX, velocityY } of things) expect(Math.hypot(velocityX, velocityY - 2) / 2).toBeCloseTo(share);
});
