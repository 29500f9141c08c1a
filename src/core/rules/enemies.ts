import type { Look } from '../looks';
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
  /** For a boss: measured from where the ship was as the path began, in place of its lane and the field's top. */
  readonly aroundShip: boolean;
}

/** An enemy fixed to another. Half of the damage that it takes reaches its carrier, unless that is covered. */
export interface Part {
  /** What a boss's attacks call it. */
  readonly name: string;
  readonly enemy: Enemy;
  readonly x: number;
  readonly y: number;
  /** Added to its carrier's facing, if it `faces` that. */
  readonly angle: Angle;
  /** -1 mirrors its guns, 1 does not, and 0 does as its carrier does. */
  readonly hand: number;
}

export interface Attack {
  readonly name: string;
  readonly duration: Ticks;
  readonly guns: Pattern;
  /** What the parts of each name fire meanwhile; the others hold their fire. */
  readonly partGuns: Readonly<Record<string, Pattern>>;
  /** Flown in place of the phase's path. */
  readonly path: Path | null;
  /** Added to the section's wind. */
  readonly wind: Angle;
}

export interface Phase {
  /** Unused if it has `targets`. */
  readonly health: number;
  /** Names of the parts whose breaking ends it. Meanwhile shots fly over the boss itself. */
  readonly targets: readonly string[];
  /** Names of parts that need not be broken. Shots fly over these, and over targets, until their phase. */
  readonly opens: readonly string[];
  /** What the boss turns into as the phase begins. */
  readonly body: Body | null;
  /** It ends by itself after this, with no bonus, so that nothing can be farmed. */
  readonly timeout: Ticks;
  readonly bonus: number;
  readonly path: Path;
  /** Taken in turn, over and over. */
  readonly attacks: readonly Attack[];
  /** Names of the parts that blow off as the phase begins. */
  readonly sheds: readonly string[];
}

/** Makes an enemy a mine or a missile: it bursts by itself, for no points. A loop defuses it. */
export interface Fuse {
  /** It trips when the ship comes this close, or at the age `timer`; 0 for never. */
  readonly range: number;
  readonly timer: Ticks;
  /** From tripping to bursting: time enough to finish a loop. */
  readonly delay: Ticks;
  /** Worn meanwhile. */
  readonly look: Look | null;
  /** One volley of each as it bursts. */
  readonly guns: Pattern;
  /** In a loop it counts as this many bullets. */
  readonly worth: number;
}

export interface Enemy extends Body {
  readonly type: 'enemy';
  readonly name: string;
  /** Land and sea units ride on the ground, and the ship flies over them. A boss keeps pace with the ship. */
  readonly layer: 'air' | 'land' | 'sea';
  readonly faces: 'down' | 'travel' | 'player' | 'carrier' | 'spin';
  /** The most that it turns, per second. */
  readonly turnRate: Angle;
  readonly health: number;
  /** Shots, loops and bombs pass over it: a deck, a wagon, a gantry. */
  readonly hull: boolean;
  readonly fuse: Fuse | null;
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
