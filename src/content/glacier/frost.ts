/**
 * Bullets that freeze in flight. Their looks tell what comes next: a great flake will burst
 * wide, and a violet one will fly at the ship. Times here are in seconds of a bullet's age.
 */
import type { Draft } from '../../core/difficulty';
import type { Look } from '../../core/looks';
import type { Gun, Leg, Projectile } from '../../core/rules/weapons';
import { seconds } from '../../core/time';
import { orb, steered } from '../bullets';
import { leg, projectile } from '../kit/guns';
import { circle } from '../kit/shapes';

export const splinter: Draft<Projectile> = projectile({ look: 'ice-splinter', shape: circle(2.4) });

/** Stops dead within a few ticks. */
export const freeze = (time: number, look: Look = 'ice-flake'): Draft<Leg> =>
  leg({ from: seconds(time), look, acceleration: 1200 });

/** Moves on, gathering speed gently enough to be read. */
export const thaw = (time: number, rest: Partial<Draft<Leg>>): Draft<Leg> =>
  leg({ from: seconds(time), look: 'ice-splinter', acceleration: 90, ...rest });

export const shatter = (time: number, split: Draft<Gun>): Draft<Leg> => leg({ from: seconds(time), split });

/** An orb that flies for `flight`, hangs for `wait`, and splits. A loop takes it before it does. */
export const hailstone = (flight: number, wait: number, split: Draft<Gun>): Draft<Projectile> =>
  steered(orb, freeze(flight, 'ice-great-flake'), shatter(flight + wait, split));

/** Hangs for `wait`, and then flies at where the ship is. */
export const stalker = (flight: number, wait: number, speed: Draft<Leg>['speed']): Draft<Projectile> =>
  steered(
    splinter,
    freeze(flight, 'ice-violet-flake'),
    thaw(flight + wait, { look: 'needle', aims: true, speed, acceleration: 150 }),
  );
