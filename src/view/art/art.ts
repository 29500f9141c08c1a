/**
 * What a look is made of. Art is baked into pixels by a worker, and only its traits reach the page.
 * Lengths are field units from the entity's centre, with y down the screen.
 */
import type { Look } from '../../core/looks';
import type { Angle } from '../../core/maths';
import type { Ticks } from '../../core/time';
import type { Ink } from './ink';

/** 0xRRGGBB. */
export type Colour = number;

/** A closed polygon, as x and y in turn. */
export type Outline = readonly number[];

/** One slab of a model. Each covers those before it. */
export interface Solid {
  readonly outline: Outline;
  /** The height of its edge. Height casts shadows on the rest of the model. */
  readonly base: number;
  /** How far in its edge is rounded. Half its width makes a dome or a tube. */
  readonly bevel: number;
  readonly colour: Colour;
  /** `paint` only colours what is already there, and `hole` cuts it away. */
  readonly finish: 'metal' | 'matte' | 'glass' | 'lamp' | 'paint' | 'hole';
}

/** Another look, drawn with a craft: a flame, a rotor, a wake. */
export interface Fitting {
  readonly look: Look;
  readonly x: number;
  readonly y: number;
  readonly angle: Angle;
  readonly scale: number;
  /** Radians a tick. */
  readonly spin: Angle;
  /** If not 0, it rocks this far to each side in place of turning, once for each turn of `spin`: a leg. */
  readonly swing: Angle;
  /** The share by which its length wavers. */
  readonly flicker: number;
  readonly isBeneath: boolean;
  /** A length of a boss too large for one model. It lies beneath, unturned, and burns with the wreck. */
  readonly isHull: boolean;
}

/** How a look behaves once it is baked. */
export interface Traits {
  readonly frames: number;
  /** Its frames repeat in this time. With 0 they play once, over its life. */
  readonly period: Ticks;
  /** Radians a tick, one way or the other. */
  readonly spin: Angle;
  /** Ignores the entity's angle, so that its highlight stays toward the sun. */
  readonly isUpright: boolean;
  /** Its scale at the end of its life, eased out. */
  readonly growth: number;
  /** The share of its life after which it fades away. */
  readonly fadesFrom: number;
  /** Its scale as it appears, which lasts a few ticks. */
  readonly pop: number;
  readonly fittings: readonly Fitting[];
}

export const PLAIN_TRAITS: Traits = {
  frames: 1,
  period: 0,
  spin: 0,
  isUpright: false,
  growth: 1,
  fadesFrom: 1,
  pop: 1,
  fittings: [],
};

/** Solids stacked into a height map, and lit. It gets a shadow too. */
export interface Model {
  readonly solids: readonly Solid[];
  readonly traits: Traits;
}

/** Coloured pixel by pixel, around its centre. */
export interface Painting {
  readonly width: number;
  readonly height: number;
  /** The share of the screen's density that it needs: soft things need little. */
  readonly detail: number;
  /** `time` runs from 0 toward 1 over its frames. */
  readonly paint: (ink: Ink, x: number, y: number, time: number) => void;
  readonly traits: Traits;
}

export type Art = Model | Painting;

/** The looks that are loaded together: those of all modes, or those of one place. */
export type Sheet = Readonly<Record<Look, Art>>;

export const model = (solids: readonly Solid[], traits: Partial<Traits> = {}): Model => ({
  solids,
  traits: { ...PLAIN_TRAITS, ...traits },
});

export const painting = (
  width: number,
  height: number,
  paint: Painting['paint'],
  { detail = 1, ...traits }: Partial<Traits> & { detail?: number } = {},
): Painting => ({ width, height, detail, paint, traits: { ...PLAIN_TRAITS, ...traits } });
