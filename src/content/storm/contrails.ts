/** The rival's contrail: bullets that hang where it flew, and later move as one. */
import { byDifficulty, type Draft, type Tuned } from '../../core/difficulty';
import type { Angle } from '../../core/maths';
import type { Gun, Leg, Pattern, Projectile } from '../../core/rules/weapons';
import { seconds, type Ticks } from '../../core/time';
import { degrees, gun, leg, projectile, type GunSketch } from '../kit/guns';
import { circle } from '../kit/shapes';

/** It turns to barbs this long before it moves, which show the way that it will go. */
const BRISTLING = 24;

type Steering = Partial<Pick<Leg, 'turn' | 'aims'>>;

/** Drawn across its heading, so that a row of them makes one line. It moves at the age `wait`. */
export const vapour = (
  wait: Ticks,
  speed: Tuned<number>,
  { turn = 0, aims = false }: Steering = {},
): Draft<Projectile> =>
  projectile({
    look: 'vapour',
    shape: circle(2.6),
    motion: [
      leg({ from: wait - BRISTLING, look: 'barb', aims }),
      leg({ from: wait, speed, acceleration: speed, turn }),
      leg({ from: wait + seconds(2.5) }),
    ],
  });

export interface Lap {
  /** Seconds into the attack at which the lap begins, how long it takes, and when its ring closes. */
  readonly begins: number;
  readonly period: number;
  readonly closes: number;
  /** Which way is inward, if the lap is not around the ship. */
  readonly inward?: Pick<GunSketch, 'aim' | 'angle'>;
}

interface Knot {
  /** How many ways out a ring leaves, and the share of it that they take up together. */
  readonly gaps: number;
  readonly open: number;
  readonly speed: number;
  /** Twists the ring as it closes, per second. */
  readonly turn?: Angle;
}

const TICKS_APART = 2;

/** Lays a ring in one lap, as arcs with gaps between, and closes it all at once. */
const noose = ({ begins, period, closes, inward }: Lap, { gaps, open, speed, turn }: Knot): Draft<Gun>[] =>
  Array.from({ length: gaps }, (_, index) => {
    const start = seconds(begins + (period * (index + open / 2)) / gaps);
    return gun({
      fires: vapour(seconds(closes) - start, speed, { turn }),
      aim: 'anchor',
      ...inward,
      start,
      every: TICKS_APART,
      volleys: Math.round(seconds((period * (1 - open)) / gaps) / TICKS_APART),
      bursts: 1,
      inStep: true,
      speed: 0,
    });
  });

/**
 * A noose for each lap, and other guns beside them. A ring flies on through its own middle, so with
 * four gaps the way out stays safe, and with three the ship must move again.
 */
export const nooses = (laps: readonly Lap[], ...guns: Draft<Gun>[]): Tuned<Pattern> => {
  const tie = (knot: Knot): Draft<Gun>[] => [...laps.flatMap((lap) => noose(lap, knot)), ...guns];
  return byDifficulty(
    tie({ gaps: 4, open: 0.5, speed: 62 }),
    tie({ gaps: 4, open: 0.3, speed: 80 }),
    tie({ gaps: 3, open: 0.25, speed: 90 }),
    tie({ gaps: 3, open: 0.2, speed: 100, turn: degrees(9) }),
  );
};
