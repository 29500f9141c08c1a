/** The enemy's plain bullets. Each hits at about half the size that it is drawn. */
import type { Draft } from '../core/difficulty';
import type { Leg, Projectile } from '../core/rules/weapons';
import { seconds } from '../core/time';
import { degrees, leg, projectile } from './kit/guns';
import { circle } from './kit/shapes';

export type Bullet = Draft<Projectile>;

/** Round and pink: what fixed patterns are made of. */
export const pellet: Bullet = projectile({ look: 'pellet', shape: circle(2.8) });

/** Large, for slow things that deny room. */
export const orb: Bullet = projectile({ look: 'orb', shape: circle(5.5) });

/** Long and violet: aimed at the ship. */
export const needle: Bullet = projectile({ look: 'needle', shape: circle(2.2) });

/** An arrowhead, for bullets that change course. */
export const barb: Bullet = projectile({ look: 'barb', shape: circle(2.6) });

export const steered = (bullet: Bullet, ...motion: Draft<Leg>[]): Bullet => ({ ...bullet, motion });

/** Turns by `turn` degrees a second for `time` seconds, and then flies straight. */
export const curling = (bullet: Bullet, turn: number, time: number): Bullet =>
  steered(bullet, leg({ from: 0, turn: degrees(turn) }), leg({ from: seconds(time) }));
