import { describe, expect, test } from 'vitest';
import { stock } from '../../../src/content/classics/cannon';
import { FIRE } from '../../../src/core/command';
import { Happening } from '../../../src/core/events';
import { lookId } from '../../../src/core/looks';
import { CLASSIC_NAMES } from '../../../src/core/rules/classics';
import { isOver } from '../../../src/run/run';
import type { Painting } from '../../../src/view/art/art';
import { classics } from '../../../src/view/art/classics/sheet';
import { Ink } from '../../../src/view/art/ink';
import { boundsOf } from '../../../src/view/art/outlines';
import { scatterShrapnel } from '../../../src/view/classics/shrapnel';
import { animate, createEffects } from '../../../src/view/effects/effects';
import { happenings, pin, reachOf, start, tick, until } from './play';

const artOf = (look: number) => Object.entries(classics).find(([name]) => lookId(name) === look)![1];

const inkAt = ({ paint }: Painting, x: number) => {
  const ink = new Ink(1000);
  paint(ink, x, 0, 0);
  return ink;
};

test.each(CLASSIC_NAMES)('all that %s shows has art, and each craft and paddle fills its box', (mode) => {
  const bodies = start(mode).world.catalogue.rules.filter((rule) => (rule as { look?: string })?.look);
  expect(bodies.length).toBeGreaterThan(2);
  for (const { look, shape, insetX = shape.halfWidth, insetY = shape.halfHeight } of bodies as Record<
    string,
    never
  >[]) {
    expect(classics, look).toHaveProperty([look]);
    if (!('solids' in classics[look])) continue;
    const solids = classics[look].solids.filter(({ finish }) => finish !== 'paint');
    const { left, top, right, bottom } = boundsOf(solids.flatMap(({ outline }) => outline));
    const misfits = [-left - insetX, right - insetX, -top - insetY, bottom - insetY].map(Math.abs);
    expect(Math.max(...misfits), look).toBeLessThan(2.5);
  }
});

test("Cannon's shots are drawn with radius 4, or Tinker's, and the enemy's with radius 5", () => {
  const radii = (shotSize: number) => {
    const run = start('cannon', { tinker: { ...stock, shotSize } });
    const { shots, bullets, enemies, Sprite, Health } = run.world;
    Health.covered.fill(1, enemies.first, enemies.end);
    until(run, () => bullets.alive > 0, FIRE);
    // The dark rim around a bullet is not its body.
    const isBody = (ink: Ink) => ink.alpha > 0.5 && Math.max(ink.red, ink.blue) > 0.5;
    return [shots.end - 1, bullets.first].map(
      (id) => Sprite.scale[id] * reachOf((x) => isBody(inkAt(artOf(Sprite.look[id]) as Painting, x))),
    );
  };
  expect(radii(4)).toEqual([expect.closeTo(4, 1), expect.closeTo(5, 1)]);
  expect(radii(12)[0]).toBeCloseTo(12, 1);
});

describe("Cannon's shrapnel", () => {
  /** Plays to a death, and then follows each ember with the world at a stop. */
  const embersOf = (death: Happening) => {
    const run = start('cannon', { tinker: { ...stock, enemies: 1 } });
    const effects = createEffects();
    const { high, Presence, Position, Sprite } = effects;
    const animateEffects = animate(effects);
    if (death === Happening.EnemyDown) pin(run, run.world.enemies.first, 180, 500);
    while (!isOver(run)) tick(run, death === Happening.EnemyDown ? FIRE : 0);
    expect(happenings(run, death)).toBe(1);
    scatterShrapnel(run.world.events, effects, run.world.rules.shrapnel)();

    const from = { x: Position.x[high.first], y: Position.y[high.first] };
    const embers = new Map<number, { art: Painting; ticks: number; speed: number }>();
    for (let age = 0; high.alive > 0; age++, animateEffects()) {
      for (let id = high.first; id < high.end; id++) {
        const speed = (Math.hypot(Position.x[id] - from.x, Position.y[id] - from.y) / age) * 60;
        if (Presence.serial[id] !== 0)
          embers.set(Presence.serial[id], { art: artOf(Sprite.look[id]) as Painting, ticks: age + 1, speed });
      }
    }
    return [...embers.values()];
  };

  /** In degrees, from red toward yellow. */
  const huesOf = (embers: ReturnType<typeof embersOf>) => {
    const hues = embers
      .map(({ art }) => inkAt(art, 2.2))
      .map(({ red, green, blue }) => Math.round((60 * (green - blue)) / (red - blue)));
    return [...new Set(hues)].toSorted((a, b) => a - b);
  };

  test('a kill throws 30 at 40–220 for 0.3–0.8 s, which fade, and move on after the game has ended', () => {
    const kills = Array.from({ length: 60 }, () => embersOf(Happening.EnemyDown));
    expect(new Set(kills.map(({ length }) => length))).toEqual(new Set([30]));
    const speeds = kills.flat().map(({ speed }) => speed);
    const ticks = kills.flat().map((ember) => ember.ticks);
    expect([Math.min(...speeds), Math.max(...speeds)]).toEqual([expect.closeTo(40, -0.8), expect.closeTo(220, -0.8)]);
    expect([Math.min(...ticks) / 60, Math.max(...ticks) / 60]).toEqual([0.3, 0.8]);
    expect(kills[0].every(({ art }) => art.traits.fadesFrom < 0.5)).toBe(true);
  });

  test("an enemy's are deep orange, orange and yellow, and the cannon's are red", () => {
    expect(huesOf(embersOf(Happening.EnemyDown))).toEqual([15, 35, 52].map((hue) => expect.closeTo(hue, -1)));
    expect(huesOf(embersOf(Happening.ShipLost))).toEqual([expect.closeTo(0, -1)]);
  });
});
