import { expect, it } from 'vitest';
import { campaign } from '../../../src/content/campaign';
import { rulesets } from '../../../src/content/rulesets';
import { storm } from '../../../src/content/storm/stage';
import { DEFAULT_SETUP } from '../../../src/core/setup';
import { seconds } from '../../../src/core/time';
import { startRun, step } from '../../../src/run/run';
import { stampFlightPlan } from '../../../src/view/flight/flight-plan';
import { createStamps } from '../../../src/view/stamps';
import { currentAttack, findBoss } from '../../../src/world/lookups';
import { NONE } from '../../../src/world/pool';
import { UNARMED } from './range';

it('marks every point of a lap around the ship a second before the boss is there, and no other path', () => {
  const run = startRun({ ...rulesets, campaign: { ...campaign, stages: [storm], ships: UNARMED } }, DEFAULT_SETUP);
  const { world } = run;
  const { Position, Player, players, progress } = world;
  const stamps = createStamps();
  const flyUntil = (name: string, watch: () => void) => {
    while (findBoss(world) === NONE || currentAttack(world, findBoss(world))?.name !== name) {
      stamps.count = 0;
      stampFlightPlan(world, stamps);
      watch();
      Player.lives[players.first] = 9;
      step(run);
    }
  };
  progress.section = world.rules.stages[0].sections.length - 1;
  flyUntil('the noose', () => expect(stamps.count).toBe(0));

  const shown: number[][][] = [];
  const misses: number[] = [];
  flyUntil('parting shot', () => {
    shown.push(Array.from({ length: stamps.count }, (_, index) => [stamps.x[index], stamps.y[index]]));
    const boss = findBoss(world);
    const marks = shown.at(-1 - seconds(1));
    if (marks) misses.push(Math.min(...marks.map(([x, y]) => Math.hypot(x - Position.x[boss], y - Position.y[boss]))));
  });
  expect(misses.length).toBeGreaterThan(seconds(2));
  expect(Math.max(...misses)).toBeLessThan(28);
});
