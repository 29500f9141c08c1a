import type { Draft } from '../../core/difficulty';
import type { Look } from '../../core/looks';
import type { Ship } from '../../core/rules/ruleset';
import type { Gun } from '../../core/rules/weapons';
import { seconds } from '../../core/time';
import { degrees, gun, projectile, ring } from '../kit/guns';
import { box, circle } from '../kit/shapes';
import { airframe, UP } from './airframe';

/** `damage` is of the whole volley, ten times a second. */
const cannon = (look: Look, count: number, damage: number): Draft<Gun> =>
  gun({
    fires: projectile({ look, shape: box(10, 22, 5), damage: damage / count }),
    every: 6,
    angle: UP,
    count,
    spacing: 9,
    y: -14,
    speed: 780,
  });

/** `damage` is of both wings' volleys, five times a second. */
const spread = (look: Look, count: number, damage: number): Draft<Gun> =>
  gun({
    fires: projectile({ look, shape: circle(7), damage: damage / count / 2 }),
    start: 3,
    every: 12,
    angle: UP - degrees(3.5 + count * 2.6),
    count,
    arc: degrees((count - 1) * 5.2),
    x: 13,
    y: -2,
    twin: true,
    speed: 640,
  });

/** A wide spread. Its bomb throws out rings of shots behind the wave. */
export const swift: Draft<Ship> = {
  ...airframe,
  look: 'swift',
  weapons: [
    [cannon('bolt', 2, 7.5), spread('sliver', 1, 5)],
    [cannon('bolt', 2, 8), spread('sliver', 2, 6)],
    [cannon('bolt', 3, 8.6), spread('bolt', 2, 7)],
    [cannon('great-bolt', 3, 9.2), spread('bolt', 3, 8.2)],
    [cannon('great-bolt', 4, 9.8), spread('crescent', 4, 9.6)],
  ],
  bomb: {
    duration: seconds(1.5),
    safety: seconds(2.5),
    waveSpeed: 900,
    damage: 90,
    guns: [
      cannon('great-bolt', 4, 10),
      ring({
        fires: projectile({ look: 'crescent', shape: circle(10), damage: 5 }),
        // Rings that came faster than three a second would strobe.
        every: 21,
        count: 24,
        spin: degrees(7.5),
        muzzle: 16,
        speed: 560,
      }),
    ],
  },
};
