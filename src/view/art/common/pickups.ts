/** Rewards are gold, with corners and a dark middle, where bullets are round with a white one. */
import { TAU } from '../../../core/maths';
import { painting, type Outline, type Painting, type Sheet } from '../art';
import { bell, mix, ramp } from '../ink';
import { depthIn, mapPoints, polygon, symmetric } from '../outlines';
import { GOLD, WHITE } from '../palette';

const EDGE = 0x3d2703;
const FACETS = [0x9a620c, 0xd99a1c, GOLD, 0xfff3bd];

/** A gem of eight faces, turning about its long axis. */
const coin = painting(
  22,
  24,
  (ink, x, y, time) => {
    const turn = (time * TAU) / 4;
    const halfWidth = 6.4 * Math.max(Math.cos(turn), Math.sin(turn));
    const depth = depthIn([0, -8, halfWidth, 0, 0, 8, -halfWidth, 0], x, y);
    const ridge = 6.4 * (time < 0.5 ? Math.sin(turn) : -Math.cos(turn)) * (1 - Math.abs(y) / 8);
    ink.shine(GOLD, bell(Math.hypot(x, y), 11) * 0.26);
    ink.fill(depth + 0.9, EDGE);
    ink.fill(depth, ramp(FACETS, y < 0 ? 0.66 : 0.2));
    ink.fill(Math.min(depth, ridge - x), ramp(FACETS, y < 0 ? 1 : 0.55));
    ink.fill(depth - 2.4, EDGE);
  },
  { frames: 10, period: 24, pop: 1.9 },
);

/** A gold plaque with a glint that crosses it. */
const badge = (plaque: Outline, emblems: readonly Outline[]): Painting =>
  painting(
    44,
    44,
    (ink, x, y, time) => {
      const depth = depthIn(plaque, x, y);
      const glint = bell(x + y - (time * 90 - 30), 9);
      const gold = mix(ramp(FACETS, 0.62 - (x + y) / 44), WHITE, glint * 0.8);
      ink.shine(GOLD, bell(Math.min(depth, 0), 9) * (0.36 + 0.14 * Math.sin(time * TAU)));
      ink.fill(depth + 1, EDGE);
      ink.fill(depth, gold);
      ink.fill(depth - 2.3, mix(0x0b2c4a, 0x06121f, y / 20 + 0.5));
      for (const emblem of emblems) ink.fill(depthIn(emblem, x, y), mix(gold, WHITE, 0.35));
    },
    { frames: 12, period: 60, pop: 0.3 },
  );

const chevron = (drop: number): Outline =>
  mapPoints(symmetric([0, -6.6, 5.8, -1.6, 5.8, 1.6, 0, -3.2]), (x, y) => [x, y + drop]);

const starburst = mapPoints(polygon(0, 0, 1, 16), (x, y) => {
  const isSpike = Math.round((Math.atan2(x, y) / TAU) * 16) % 2 === 0;
  return isSpike ? [x * 7.6, y * 7.6] : [x * 3.4, y * 3.4];
});

export const pickups: Sheet = {
  coin,
  'power-up': badge(polygon(0, 0, 13, 6), [chevron(0), chevron(5)]),
  'spare-bomb': badge(polygon(0, 0, 15, 4), [starburst]),
};
