/** What the elevator's craft share. */
import type { Draft } from '../../core/difficulty';
import { TAU } from '../../core/maths';
import type { Gun, Leg } from '../../core/rules/weapons';
import { seconds } from '../../core/time';
import type { Bullet } from '../bullets';
import { gun, leg, projectile, type GunSketch } from '../kit/guns';
import { circle } from '../kit/shapes';

/** Four-pointed stars. Where two layers of a pattern cross, one is pink and the other violet. */
export const star: Bullet = projectile({ look: 'star', shape: circle(2.6) });
export const violetStar: Bullet = { ...star, look: 'violet-star' };
export const petal: Bullet = projectile({ look: 'petal', shape: circle(2.5) });
export const violetPetal: Bullet = { ...petal, look: 'violet-petal' };

/** Legs for a bullet fired at `speed`: out to `radius`, round its gun for `time` seconds, and off on a tangent. */
export const orbit = (radius: number, speed: number, time: number): Draft<Leg>[] => [
  leg({ from: seconds(radius / speed), veer: TAU / 4, turn: speed / radius }),
  leg({ from: seconds(radius / speed + time) }),
];

/** Arrowheads side by side all round, which grow as the outline of a star. */
export const starOf = (points: number, { angle = 0, ...sketch }: GunSketch & { angle?: number }): Draft<Gun>[] =>
  Array.from({ length: points }, (_, point) =>
    gun({ angle: angle + (point * TAU) / points, arc: (TAU / points) * 0.86, taper: 0.34, ...sketch }),
  );
