/** What effects are made of. */
import { pitchOf } from './harmony';
import { hertzOf, type Layer, type Patch } from './patch';

export interface Effect {
  readonly patch: Patch;
  /** Decibels, at its peak. */
  readonly level: number;
  /** Seconds before it can sound again. */
  readonly gap?: number;
  /** One of many, which may be dropped when too many are sounding. */
  readonly isCommon?: boolean;
  /** Semitones by which its pitch may stray each time. One that never strays is kept in key instead. */
  readonly variety?: number;
  /** The share of it that rings on in a room. */
  readonly room?: number;
}

export const tone = (wave: Layer['wave'], hz: number, octaves: number, decay: number, level = 1): Layer => ({
  wave,
  hz,
  bend: [octaves, decay],
  filter: ['low', 4500],
  decay,
  level,
});
export const thump = (hz: number, decay: number, at = 0): Layer => ({
  wave: 'sine',
  hz,
  bend: [1.8, decay / 2],
  drive: 2,
  decay,
  at,
  level: 0.6,
});
export const blast = (hz: number, decay: number, at = 0): Layer => ({
  wave: 'noise',
  drive: 2,
  filter: ['low', hz],
  sweep: [3.2, decay * 0.9],
  decay,
  at,
});
export const rush = (hz: number, octaves: number, attack: number, decay: number, level = 1): Layer => ({
  wave: 'noise',
  filter: ['band', hz, 2],
  sweep: [octaves, attack + decay],
  attack,
  decay,
  level,
});
export const clang = (hz: number, decay: number, level = 1): Layer => ({
  wave: 'sine',
  hz,
  fm: [1.41, 2.2, decay],
  decay,
  level,
});

/** Notes `every` seconds apart, each with the timbre of `voice`. */
export const run = (notes: string, every: number, voice: Layer): Layer[] =>
  notes.split(' ').map((note, index) => ({ ...voice, hz: hertzOf(pitchOf(note)), at: index * every }));

export const GLASS: Layer = { wave: 'sine', fm: [2, 1.3, 0.07], decay: 0.16 };
export const PIP: Layer = { wave: 'square', filter: ['low', 3200], decay: 0.03 };
export const HORN: Layer = { wave: 'saw', unison: 12, filter: ['low', 2600], sweep: [1, 0.1], decay: 0.13 };
export const KLAXON: Layer = {
  wave: 'saw',
  unison: 22,
  bend: [-0.7, 0.13],
  drive: 1.5,
  filter: ['low', 1900, 2],
  attack: 0.04,
  hold: 0.52,
  release: 0.05,
};
