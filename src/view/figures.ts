/** Stamps a craft or a prop whole: its shadow, and its body between its fittings. */
import type { Figure } from './atlas';
import { stamp, type Stamps } from './stamps';

/** Filled in by the caller, in place of arguments, so that no fraction is boxed. */
export interface Pose {
  look: number;
  x: number;
  y: number;
  velocityX: number;
  velocityY: number;
  angle: number;
  scale: number;
  bank: number;
  flash: number;
  opacity: number;
  /** Scales the length of its flames. */
  thrust: number;
  /** In ticks. It turns rotors and makes flames waver. */
  time: number;
  /** How far its shadow falls, in units, and how dark it is. */
  altitude: number;
  shade: number;
}

export const createPose = (): Pose => ({
  look: 0,
  x: 0,
  y: 0,
  velocityX: 0,
  velocityY: 0,
  angle: 0,
  scale: 1,
  bank: 0,
  flash: 0,
  opacity: 1,
  thrust: 1,
  time: 0,
  altitude: 3,
  shade: 0.5,
});

/** Stamps any look where the pose is. */
export const stampAt = (stamps: Stamps, look: number, pose: Pose): number => {
  const index = stamp(stamps, look);
  stamps.x[index] = pose.x;
  stamps.y[index] = pose.y;
  stamps.velocityX[index] = pose.velocityX;
  stamps.velocityY[index] = pose.velocityY;
  stamps.angle[index] = pose.angle;
  stamps.scale[index] = pose.scale;
  stamps.opacity[index] = pose.opacity;
  return index;
};

export const stampShadow = (stamps: Stamps, figures: readonly Figure[], pose: Pose): void => {
  const index = stampAt(stamps, figures[pose.look].shadow, pose);
  stamps.x[index] += pose.altitude * 0.66;
  stamps.y[index] += pose.altitude;
  stamps.scale[index] *= 1 - pose.altitude * 0.007;
  stamps.bank[index] = pose.bank;
  stamps.opacity[index] *= pose.shade;
};

const stampFittings = (stamps: Stamps, { fittings }: Figure, pose: Pose, beneath: boolean): void => {
  for (let next = 0; next < fittings.length; next++) {
    const { look, x, y, angle, scale, spin, swing, flicker, isBeneath } = fittings[next];
    if (isBeneath !== beneath) continue;
    const index = stampAt(stamps, look, pose);
    const across = x * (1 - 0.3 * Math.abs(pose.bank));
    const sine = Math.sin(pose.angle) * pose.scale;
    const cosine = Math.cos(pose.angle) * pose.scale;
    stamps.x[index] += across * cosine + y * sine;
    stamps.y[index] += y * cosine - across * sine;
    const turn = (spin * pose.time) % (2 * Math.PI);
    stamps.angle[index] += angle + (swing === 0 ? turn : swing * Math.sin(turn));
    stamps.scale[index] *= scale;
    stamps.age[index] += pose.time;
    if (flicker > 0) stamps.stretch[index] = pose.thrust * (1 + flicker * Math.sin(pose.time * 1.9 + next * 2.3));
  }
};

export const stampFigure = (stamps: Stamps, figures: readonly Figure[], pose: Pose): void => {
  const figure = figures[pose.look];
  stampFittings(stamps, figure, pose, true);
  const index = stampAt(stamps, pose.look, pose);
  stamps.age[index] += pose.time;
  stamps.bank[index] = pose.bank;
  stamps.flash[index] = pose.flash;
  stampFittings(stamps, figure, pose, false);
};
