/** Builders for a stage's sections. Times here are in seconds from the section's start. */
import type { Draft, Tuned } from '../../core/difficulty';
import type { Look } from '../../core/looks';
import type { Angle } from '../../core/maths';
import type { Pickup } from '../../core/rules/bodies';
import type { Enemy, Path } from '../../core/rules/enemies';
import {
  SPAWN_MARGIN,
  type Cue,
  type Gust,
  type Notice,
  type Prop,
  type Region,
  type Section,
} from '../../core/rules/stages';
import { seconds, type Ticks } from '../../core/time';
import { standing } from './paths';

export const FIELD_WIDTH = 360;
export const FIELD_HEIGHT = 640;
export const CENTRE: number = FIELD_WIDTH / 2;

/** Lanes for craft that enter from the sides, and the y for those that enter from behind. */
export const LEFT: number = -SPAWN_MARGIN;
export const RIGHT: number = FIELD_WIDTH + SPAWN_MARGIN;
export const BELOW: number = FIELD_HEIGHT + SPAWN_MARGIN;

/** Lanes 1 to 7, from the left. None is at the very edge. */
export const lane = (number: number): number => CENTRE + (number - 4) * 44;

/** Some of a section's script. */
export interface Piece {
  readonly cues?: readonly (Draft<Cue> & { readonly at: Ticks })[];
  readonly gusts?: readonly (Draft<Gust> & { readonly at: Ticks })[];
  readonly notices?: readonly Notice[];
  readonly regions?: readonly Region[];
  readonly props?: readonly Prop[];
}

export interface Wave {
  /** Where each one enters, in turn. */
  readonly lanes: readonly number[];
  readonly path: Path;
  /** Seconds from one to the next. */
  readonly gap?: number;
  /** What the last one drops. */
  readonly carries?: Pickup;
}

/** Paths are written for the left half of the field. Craft that enter on the right fly the mirror image. */
export const wave = (time: number, enemy: Draft<Enemy>, { lanes, path, gap = 0, carries }: Wave): Piece => ({
  cues: lanes.map((x, index) => ({
    at: seconds(time + index * gap),
    enemy,
    lane: x,
    path,
    hand: x > CENTRE ? -1 : 1,
    carries: carries && index === lanes.length - 1 ? carries : null,
  })),
});

/** The same lane several times, for craft in line astern. */
export const file = (x: number, count: number): number[] => Array.from({ length: count }, () => x);

export const single = (time: number, enemy: Draft<Enemy>, x: number, path: Path = standing): Piece =>
  wave(time, enemy, { lanes: [x], path });

export const notice = (time: number, says: Notice['says'], duration: number): Piece => ({
  notices: [{ says, at: seconds(time), duration: seconds(duration) }],
});

export const gust = (time: number, wind: Tuned<Angle>): Piece => ({ gusts: [{ at: seconds(time), wind }] });

/** When a place on the ground crosses the line where craft enter, and at what x. */
export type Spot = readonly [time: number, x: number];

export const region = (kind: Region['kind'], radius: number, from: Spot, to: Spot = from): Piece => ({
  regions: [{ kind, radius, from: { at: seconds(from[0]), x: from[1] }, to: { at: seconds(to[0]), x: to[1] } }],
});

export const prop = (time: number, look: Look, x: number, angle: Angle = 0): Piece => ({
  props: [{ at: seconds(time), x, look, angle }],
});

export const together = (...pieces: Piece[]): Required<Piece> => ({
  cues: pieces.flatMap((piece) => piece.cues ?? []).toSorted((a, b) => a.at - b.at),
  gusts: pieces.flatMap((piece) => piece.gusts ?? []).toSorted((a, b) => a.at - b.at),
  notices: pieces.flatMap((piece) => piece.notices ?? []),
  regions: pieces.flatMap((piece) => piece.regions ?? []),
  props: pieces.flatMap((piece) => piece.props ?? []),
});

export interface SectionHeading {
  readonly name: string;
  /** Seconds. A midboss's section must outlast its entrance and its timeouts. */
  readonly lasts: number;
  readonly groundSpeed: number;
  readonly gate?: Section['gate'];
}

export const section = (
  { name, lasts, groundSpeed, gate = 'time' }: SectionHeading,
  script: Piece[],
): Draft<Section> => ({
  name,
  duration: seconds(lasts),
  groundSpeed,
  gate,
  ...together(...script),
});
