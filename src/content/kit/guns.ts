/** Builders for projectiles and guns. Each fills in the fields that are left out. */
import type { Draft } from '../../core/difficulty';
import { TAU, type Angle } from '../../core/maths';
import type { Gun, Leg, Projectile } from '../../core/rules/weapons';
import { seconds } from '../../core/time';

export const degrees = (count: number): Angle => (count * TAU) / 360;

/** A rule's draft, with only the named fields required. */
export type Sketch<Rule, Needed extends keyof Rule> = Partial<Draft<Rule>> & Pick<Draft<Rule>, Needed>;

export const leg = (sketch: Sketch<Leg, 'from'>): Draft<Leg> => ({
  aims: false,
  veer: 0,
  split: null,
  look: null,
  speed: 0,
  acceleration: 0,
  turn: 0,
  homing: 0,
  ...sketch,
});

export const projectile = (sketch: Sketch<Projectile, 'look' | 'shape'>): Draft<Projectile> => ({
  type: 'projectile',
  damage: 1,
  pierces: false,
  life: 0,
  motion: [],
  ...sketch,
});

export type GunSketch = Sketch<Gun, 'fires' | 'speed'>;

/** Straight down, once a second, unless told otherwise. */
export const gun = (sketch: GunSketch): Draft<Gun> => ({
  whenSpotted: false,
  start: 0,
  every: seconds(1),
  volleys: 1,
  rest: 0,
  bursts: 0,
  inStep: false,
  aim: 'fixed',
  angle: 0,
  spin: 0,
  sway: 0,
  swayPeriod: seconds(1),
  jitter: 0,
  count: 1,
  arc: 0,
  spacing: 0,
  muzzle: 0,
  taper: 0,
  layers: 1,
  layerGain: 0,
  cluster: 1,
  clusterRadius: 0,
  x: 0,
  y: 0,
  twin: false,
  ...sketch,
});

export const aimed = (sketch: GunSketch): Draft<Gun> => gun({ aim: 'player', ...sketch });

export const ring = (sketch: GunSketch): Draft<Gun> => gun({ arc: TAU, ...sketch });

/** Ten bullets that fly as one, sized to fit inside a small loop. */
export const bait = (sketch: GunSketch): Draft<Gun> => gun({ cluster: 10, clusterRadius: 18, ...sketch });
