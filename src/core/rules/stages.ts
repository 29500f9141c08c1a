import type { Look } from '../looks';
import type { Angle } from '../maths';
import type { Ticks } from '../time';
import type { Pickup } from './bodies';
import type { Enemy, Path } from './enemies';

/** Craft enter with their centres this far outside the field, on every device. */
export const SPAWN_MARGIN = 72;

export interface Cue {
  readonly at: Ticks;
  readonly enemy: Enemy;
  /** The x that its path is measured from. */
  readonly lane: number;
  readonly path: Path;
  /** -1 mirrors its path, its motion and its guns. */
  readonly hand: number;
  /** Dropped as well as its own drops. */
  readonly carries: Pickup | null;
}

/** What a notice can say: the stage's title, a boss's approach, or a tip about one idea. */
export const NOTICES = [
  'stage',
  'warning',
  'drag',
  'loop',
  'bomb',
  'ground',
  'behind',
  'parts',
  'searchlight',
  'missile',
  'shield',
  'mine',
  'freeze',
  'beam',
  'wind',
] as const;

/** A line shown over the game for a while. It never stops play. */
export interface Notice {
  readonly says: (typeof NOTICES)[number];
  readonly at: Ticks;
  readonly duration: Ticks;
}

/**
 * A place on the ground, named by when it crosses the line where craft enter. So an island and the
 * gun that stands on it share one `at`, whatever the ground's speed.
 */
export interface Place {
  readonly at: Ticks;
  readonly x: number;
}

/** Ground that must be of one kind, within `radius` of the line between two places. */
export interface Region {
  readonly kind: 'land' | 'water' | 'track' | 'peak';
  readonly from: Place;
  readonly to: Place;
  readonly radius: number;
}

/** Something built on the ground, for the eye alone. */
export interface Prop extends Place {
  readonly look: Look;
  readonly angle: Angle;
}

/** The wind from one time until the next gust, or the section's end. */
export interface Gust {
  readonly at: Ticks;
  /** How far it turns a bullet that is flying straight down, per second. Positive blows to the right. */
  readonly wind: Angle;
}

export interface Section {
  readonly name: string;
  readonly duration: Ticks;
  readonly groundSpeed: number;
  /**
   * What ends it. `time`: its duration. `midboss`: the same, but the ground races to the end once the
   * midboss is gone, so the map is the same in every run. `boss`: the boss's end, which ends the stage.
   */
  readonly gate: 'time' | 'midboss' | 'boss';
  /** In order of time. */
  readonly cues: readonly Cue[];
  readonly gusts: readonly Gust[];
  readonly notices: readonly Notice[];
  readonly regions: readonly Region[];
  readonly props: readonly Prop[];
}

export interface MedalTargets {
  /** The share of the stage's enemies to bring down. */
  readonly downed: number;
  /** Bullets to catch in one loop. */
  readonly bestCatch: number;
}

export interface Stage {
  /** Also names its ground and its title. */
  readonly name: string;
  /** The power level that the ship has, at least, as it begins. */
  readonly power: number;
  readonly medals: MedalTargets;
  readonly sections: readonly Section[];
}
