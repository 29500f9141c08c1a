import type { Look } from '../looks';
import type { Angle } from '../maths';
import type { Ticks } from '../time';
import type { Body } from './bodies';
import type { Enemy } from './enemies';

/** How something steers from one age until the next leg's. */
export interface Leg {
  readonly from: Ticks;
  /** As the leg begins: face the target, if `aims`, and then turn by `veer`. */
  readonly aims: boolean;
  readonly veer: Angle;
  /** As the leg begins: fire one volley of this along the heading, and vanish. */
  readonly split: Gun | null;
  /** As the leg begins: change to this look. */
  readonly look: Look | null;
  /** The speed to approach, by `acceleration` a second. With no acceleration the speed is kept. */
  readonly speed: number;
  readonly acceleration: number;
  /** A steady turn, per second. */
  readonly turn: Angle;
  /** The most that it turns toward its target, per second. */
  readonly homing: Angle;
}

/** An enemy's bullet or a player's shot. */
export interface Projectile extends Body {
  readonly type: 'projectile';
  readonly damage: number;
  /** Flies on after a hit, hurting each thing once as it enters. */
  readonly pierces: boolean;
  /** 0 lasts until it leaves the field. */
  readonly life: Ticks;
  readonly motion: readonly Leg[];
}

/** A line or a cone from a gun's muzzle. Only enemies fire them. */
export interface Beam {
  readonly type: 'beam';
  readonly look: Look;
  readonly length: number;
  /** From edge to edge at its origin, and how much wider it is at its far end. */
  readonly width: number;
  readonly flare: number;
  /** It is shown, harmless, for this long before it is lit: a second at least, if it can hurt. */
  readonly warning: Ticks;
  /** How long it stays lit. 0 lasts as long as its owner, or a boss's attack. */
  readonly life: Ticks;
  /** `loose` stays where it was fired. `rides` moves with its owner and ends with it. `turns` also turns with it. */
  readonly mount: 'loose' | 'rides' | 'turns';
  /** Once lit it turns this much a second, and swings `sway` to each side once in `swayPeriod`. */
  readonly turn: Angle;
  readonly sway: Angle;
  readonly swayPeriod: Ticks;
  /** A searchlight does no harm. While it holds the ship it alerts its owner, with its carrier and fellow parts. */
  readonly searches: boolean;
}

/** What a gun's `angle` is measured from. */
export type Aim =
  /** Straight down the screen. */
  | 'fixed'
  /** The line to the player, at each volley. */
  | 'player'
  /** The line to the player at the burst's first volley. */
  | 'locked'
  /** The way that its owner faces. */
  | 'facing'
  /** The line to the point that its owner's path is measured from: the middle of a path around the ship. */
  | 'anchor';

/** Fires volleys in bursts. All that it does follows from its pattern's age, so it has no state. */
export interface Gun {
  /** An enemy fired from a gun is worth nothing and drops nothing, so none can be farmed. */
  readonly fires: Projectile | Enemy | Beam;
  /** Skips its volleys unless a searchlight has alerted its owner. */
  readonly whenSpotted: boolean;

  readonly start: Ticks;
  /** From one volley to the next. */
  readonly every: Ticks;
  /** Volleys in a burst. */
  readonly volleys: number;
  /** Added between bursts. */
  readonly rest: Ticks;
  /** 0 never stops. */
  readonly bursts: number;
  /** Its bullets count their age from their burst's first volley, so they all begin each leg together. */
  readonly inStep: boolean;

  readonly aim: Aim;
  readonly angle: Angle;
  /** Added at each volley. */
  readonly spin: Angle;
  /** Swings this far to each side, once in `swayPeriod`. */
  readonly sway: Angle;
  readonly swayPeriod: Ticks;
  /** Each volley is off by up to this much, the same in every run. */
  readonly jitter: Angle;

  /** Bullets side by side in a volley, over `arc`; a whole turn makes a ring. */
  readonly count: number;
  readonly arc: Angle;
  /** Sideways distance between neighbours as they leave. */
  readonly spacing: number;
  /** How far along its heading each bullet starts. */
  readonly muzzle: number;
  readonly speed: number;
  /** The share of speed that the outermost bullets lose, which makes an arrowhead. */
  readonly taper: number;
  /** Copies of the volley, each `layerGain` faster than the last. */
  readonly layers: number;
  readonly layerGain: number;
  /** Makes each bullet a rosette of this many, flying together within `clusterRadius`. */
  readonly cluster: number;
  readonly clusterRadius: number;

  /** Where it is mounted on its owner. */
  readonly x: number;
  readonly y: number;
  /** Adds its mirror image on the other side. */
  readonly twin: boolean;
}

export type Pattern = readonly Gun[];
