import { describe, expect, it } from 'vitest';
import { powerUp } from '../../../src/content/pickups';
import { Happening } from '../../../src/core/events';
import { createStream } from '../../../src/core/random';
import { living, openRange } from '../campaign/range';
import { dodging, sloppyCircle, type Gesture } from './gestures';
import { placeBullet, placeDrone, placePickup, resetter } from './props';

/** The loops that each gesture closes, from a fresh start. */
const loopsOf = (gestures: Gesture[]) => {
  const { world, moveTo } = openRange([]);
  const reset = resetter(world);
  return gestures.map((gesture) => {
    reset();
    [world.Position.x[world.players.first], world.Position.y[world.players.first]] = gesture[0];
    for (const [x, y] of gesture) moveTo(x, y);
    return world.tally.loops;
  });
};

const ellipse = (width: number, height: number, ticks: number, share = 1): Gesture =>
  Array.from({ length: Math.round(ticks * share) + 1 }, (_, tick) => [
    180 + (Math.sin((2 * Math.PI * tick) / ticks) * width) / 2,
    320 + (Math.cos((2 * Math.PI * tick) / ticks) * height) / 2,
  ]);

describe('closing', () => {
  it('takes at least 90% of sloppy circles', () => {
    const chance = createStream(1);
    const loops = loopsOf(Array.from({ length: 1000 }, () => sloppyCircle(chance)));
    expect(loops.filter((count) => count > 0).length).toBeGreaterThanOrEqual(900);
  });

  it('comes of dodging less than once in 20 s', () => {
    const chance = createStream(1);
    const loops = loopsOf(Array.from({ length: 60 }, () => dodging(chance)));
    expect(loops.reduce((sum, count) => sum + count)).toBeLessThan(30);
  });

  it.each([
    ['a circle', 1, ellipse(120, 120, 60)],
    ['a circle that stops 10% short', 1, ellipse(120, 120, 60, 0.9)],
    ['a circle that stops 25% short', 0, ellipse(120, 120, 60, 0.75)],
    ['a circle of 1,660 square units', 1, ellipse(46, 46, 30)],
    ['a circle of 1,385 square units', 0, ellipse(42, 42, 30)],
    ['an oval of roundness 0.66', 1, ellipse(210, 70, 60)],
    ['an oval of roundness 0.45', 0, ellipse(250, 50, 60)],
    ['a circle drawn in 2 s', 1, ellipse(120, 120, 120)],
    ['a circle drawn in 3 s', 0, ellipse(120, 120, 180)],
    ['a lap of 690 units', 1, ellipse(220, 220, 60)],
    ['a lap of 940 units', 0, ellipse(300, 300, 60)],
  ])('%s closes %i', (_, loops, gesture) => {
    expect(loopsOf([gesture])).toEqual([loops]);
  });
});

describe('a loop', () => {
  it('turns the bullets inside it, and up to 24 units outside, into coins that fly to the ship', () => {
    const { world, circleAround, play, seen } = openRange([]);
    for (const y of [460, 430, 378, 374]) placeBullet(world, 180, y);
    circleAround(180, 460, 60);
    expect(seen(Happening.LoopClosed).map(({ value }) => value)).toEqual([3]);
    expect(living(world, world.bullets).map((id) => world.Position.y[id])).toEqual([374]);
    play(90);
    expect(seen(Happening.CoinCollected)).toHaveLength(3);
  });

  it('collects a pickup from beyond the reach of the ship', () => {
    const { world, circleAround, play } = openRange([]);
    placePickup(world, powerUp, 180, 375);
    circleAround(180, 420, 100);
    play(60);
    expect(world.Player.power[world.players.first]).toBe(2);
  });

  it('breaks a shield, and deals one heavy hit', () => {
    const { world, circleAround } = openRange([]);
    const id = placeDrone(world, 180, 460, { health: 200, shield: 900 });
    circleAround(180, 460, 60);
    expect([world.Health.shield[id], world.Health.points[id]]).toEqual([0, 120]);
  });

  /** Circles three times a second, and gives the ticks from the first closure to the second. */
  const gapAfter = (prepare: (range: ReturnType<typeof openRange>) => void) => {
    const range = openRange([]);
    prepare(range);
    for (const [x, y] of ellipse(80, 80, 20, 5)) range.moveTo(x, y + 160);
    const [first, second] = range.seen(Happening.LoopClosed);
    return second.tick - first.tick;
  };

  it('clears the trail, but does not disarm it, when it is empty', () => {
    const gap = gapAfter(() => {});
    expect(gap).toBeGreaterThan(15);
    expect(gap).toBeLessThanOrEqual(20);
  });

  it('disarms the trail for 60 ticks when it catches a bullet or hits an enemy', () => {
    expect(gapAfter(({ world }) => placeBullet(world, 180, 480))).toBe(61);
    expect(gapAfter(({ world }) => placeDrone(world, 180, 480))).toBe(61);
  });
});
