import { describe, expect, it } from 'vitest';
import { coins } from '../../../src/content/kit/enemies';
import { box } from '../../../src/content/kit/shapes';
import { coin, powerUp, spareBomb } from '../../../src/content/pickups';
import { Happening } from '../../../src/core/events';
import { SHIP_NAMES } from '../../../src/core/rules/ruleset';
import type { World } from '../../../src/world/world';
import { openRange } from '../campaign/range';
import { placeBullet, placeDrone, placePickup, shipAt } from './props';

const afterCatching = (bullets: number) => {
  const range = openRange([]);
  for (let index = 0; index < bullets; index++) placeBullet(range.world, 180, 460);
  range.circleAround(180, 460, 60);
  return range;
};

describe('the multiplier', () => {
  it.each([
    [4, 1],
    [5, 2],
    [14, 3],
    [200, 16],
  ])('after a catch of %i is ×%i', (bullets, multiplier) => {
    expect(afterCatching(bullets).world.tally.multiplier).toBe(multiplier);
  });

  it('holds for 3 s, and then drains a step a second', () => {
    const { world, playUntil, seen } = afterCatching(10);
    const [{ tick }] = seen(Happening.LoopClosed);
    const drops = [2, 1].map((multiplier) => {
      playUntil(() => world.tally.multiplier === multiplier);
      return world.progress.tick - tick;
    });
    expect(drops).toEqual([180, 240]);
  });

  it.each([
    ['kills', (world: World) => (world.Health.points[placeDrone(world, 180, 100)] = 0)],
    ['grazes', (world: World) => placeBullet(world, 190, 520)],
  ])('is held by %s', (_, earn) => {
    const { world, play } = afterCatching(10);
    for (let count = 0; count < 5; count++) {
      earn(world);
      play(150);
    }
    expect(world.tally.multiplier).toBe(3);
  });

  it('is halved by a death', () => {
    const { world, play } = afterCatching(35);
    placeBullet(world, ...shipAt(world));
    play(13);
    expect(world.tally.multiplier).toBe(4);
  });

  it('multiplies a loop, its coins, a kill and a graze, which counts once', () => {
    const { world, play } = afterCatching(10);
    play(100);
    expect(world.tally.score).toBe(3 * (5 * 10 * 10 + 10 * 20));
    world.tally.score = 0;
    world.Health.points[placeDrone(world, 180, 100)] = 0;
    placeBullet(world, 190, 520);
    play(30);
    expect(world.tally.score).toBe(3 * (100 + 10));
  });
});

it('score earns each life once', () => {
  const { world, play } = openRange([]);
  const livesAt = (score: number) => {
    world.tally.score = score;
    play(5);
    return world.Player.lives[world.players.first];
  };
  expect([149_999, 150_000, 599_999, 600_000].map(livesAt)).toEqual([3, 4, 4, 5]);
});

describe('coins', () => {
  it('fall from what is shot down', () => {
    const { world, playUntil, seen } = openRange([], 'swift');
    placeDrone(world, 180, 300, { drops: coins(3) });
    playUntil(() => seen(Happening.CoinCollected).length === 3);
    expect(world.tally.score).toBe(100 + 3 * 20);
  });

  it.each([
    [50, 20],
    [62, 0],
  ])('that fall %i units aside give %i points', (aside, points) => {
    const { world, playUntil } = openRange([]);
    placePickup(world, coin, 180 + aside, 300);
    playUntil(() => world.pickups.alive === 0);
    expect(world.tally.score).toBe(points);
  });
});

describe('power', () => {
  it.each([
    ['power', powerUp, [2, 3, 4, 5, 5], 1000],
    ['bombs', spareBomb, [3, 4, 5, 5, 5], 2000],
  ] as const)('and bombs stop at five, and then are worth points: %s', (store, pickup, counts, points) => {
    const { world, play } = openRange([]);
    const held = counts.map(() => {
      placePickup(world, pickup, ...shipAt(world));
      play(2);
      return world.Player[store][world.players.first];
    });
    expect([held, world.tally.score]).toEqual([counts, points]);
  });

  it.each(SHIP_NAMES)('adds about a tenth to the damage of the %s with each level', (ship) => {
    const damages = [1, 2, 3, 4, 5].map((power) => {
      const { world, play } = openRange([], ship);
      const wall = placeDrone(world, 180, 380, { shape: box(340, 40), health: 10_000 });
      world.Player.power[world.players.first] = power;
      play(120);
      const before = world.Health.points[wall];
      play(360);
      return before - world.Health.points[wall];
    });
    const gains = damages.slice(1).map((damage, index) => damage / damages[index]);
    expect(Math.min(...gains)).toBeGreaterThan(1.05);
    expect(Math.max(...gains)).toBeLessThan(1.15);
  });
});

it('an enemy outside the field takes no damage', () => {
  const { world, play } = openRange([], 'swift');
  const id = placeDrone(world, 180, -14);
  play(120);
  expect(world.Health.points[id]).toBe(10);
});
