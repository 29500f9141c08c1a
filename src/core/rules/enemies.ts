import type { Angle } from '../maths';
import type { Ticks } from '../time';
import type { Body, Pickup } from './bodies';
import type { Leg, Pattern } from './weapons';

export interface Waypoint {
  readonly at: Ticks;
  /** From the lane that it entered by. */
  readonly x: number;
  /** From the top of the field. */
  readonly y: number;
}

/** A smooth curve through waypoints, the first at age 0. A point given twice is a place to hover. */
export interface Path {
  readonly waypoints: readonly Waypoint[];
  /** Whether it begins again at its last waypoint, which must repeat the first. If not, it flies straight on. */
  readonly repeats: boolean;
}

/** An enemy fixed to another. Half of the damage that it takes reaches its carrier. */
export interface Part {
  /** What a boss's attacks call it. */
  readonly name: string;
  readonly enemy: Enemy;
  readonly x: number;
  readonly y: number;
}

export interface Attack {
  readonly name: string;
  readonly duration: Ticks;
  readonly guns: Pattern;
  /** What the parts of each name fire meanwhile; the others hold their fire. */
  readonly partGuns: Readonly<Record<string, Pattern>>;
}

export interface Phase {
  readonly health: number;
  /** It ends by itself after this, with no bonus, so that nothing can be farmed. */
  readonly timeout: Ticks;
  readonly bonus: number;
  readonly path: Path;
  /** Taken in turn, over and over. */
  readonly attacks: readonly Attack[];
  /** Names of the parts that blow off as the phase begins. */
  readonly sheds: readonly string[];
}

export interface Enemy extends Body {
  readonly type: 'enemy';
  readonly name: string;
  /** Land and sea units ride on the ground, and the ship flies over them. */
  readonly layer: 'air' | 'land' | 'sea';
  readonly faces: 'down' | 'travel' | 'player' | 'carrier' | 'spin';
  /** The most that it turns, per second. */
  readonly turnRate: Angle;
  readonly health: number;
  /** Soaks up this much damage first. One loop breaks it. */
  readonly shield: number;
  readonly points: number;
  readonly drops: readonly Pickup[];
  /** Its age starts as it enters the field. */
  readonly guns: Pattern;
  /** One volley of each as it is shot down. */
  readonly partingGuns: Pattern;
  /** Takes over from its path at the first leg's age. */
  readonly motion: readonly Leg[];
  readonly parts: readonly Part[];
  /** A boss or midboss has phases in place of health. The first begins as its entrance path ends. */
  readonly phases: readonly Phase[];
}
