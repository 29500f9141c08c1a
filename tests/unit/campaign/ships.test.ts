import { expect, it } from 'vitest';
import { station } from '../../../src/content/kit/paths';
import { single } from '../../../src/content/kit/sections';
import { box } from '../../../src/content/kit/shapes';
import { rulesets } from '../../../src/content/rulesets';
import { BOMB } from '../../../src/core/command';
import { SHIP_NAMES } from '../../../src/core/rules/ruleset';
import { DEFAULT_SETUP } from '../../../src/core/setup';
import { fly, pilots } from '../../../src/pilot/pilots';
import { startRun } from '../../../src/run/run';
import { drone, living, openRange } from './range';

const STURDY = 100_000;

/** The damage that each target takes in five seconds. */
const damageTo = (
  ship: (typeof SHIP_NAMES)[number],
  places: number[][],
  { power = 1, width = 24, command = 0 } = {},
) => {
  const target = drone({ health: STURDY, shape: box(width, 24) });
  const { world, play } = openRange(
    places.map(([x, y]) => single(0, target, x, station(y))),
    ship,
  );
  world.Player.power[world.players.first] = power;
  play(1, command);
  play(300);
  return living(world, world.enemies).map((id) => STURDY - world.Health.points[id]);
};

it('only Lance reaches a target behind another, and only Heron one far to the side', () => {
  const inLine = [
    [180, 300],
    [180, 200],
  ];
  expect(SHIP_NAMES.filter((ship) => damageTo(ship, inLine)[1] > 0)).toEqual(['lance']);
  expect(SHIP_NAMES.filter((ship) => damageTo(ship, [[30, 300]])[0] > 0)).toEqual(['heron']);
});

it.each(SHIP_NAMES)('%s gains about a tenth with each power level, and more from its bomb', (ship) => {
  const damage = [1, 2, 3, 4, 5].map((power) => damageTo(ship, [[180, 300]], { power, width: 340 })[0]);
  for (let level = 1; level < 5; level++) {
    expect(damage[level] / damage[level - 1]).toBeGreaterThan(1.05);
    expect(damage[level] / damage[level - 1]).toBeLessThan(1.16);
  }
  expect(damageTo(ship, [[180, 300]], { width: 340, command: BOMB })[0] - damage[0]).toBeGreaterThan(150);
});

it('the ace scores within 20% in every ship on stage 1', () => {
  const scores = SHIP_NAMES.map((ship) => {
    const run = startRun(rulesets, { ...DEFAULT_SETUP, stage: 1, ship });
    fly(run, pilots.ace);
    return run.world.tally.score;
  });
  expect(Math.max(...scores) / Math.min(...scores)).toBeLessThan(1.2);
});
