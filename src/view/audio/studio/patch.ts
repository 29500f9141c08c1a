/** How a sound is described: layers, each an oscillator through a filter and an envelope. Times are in seconds. */

/** Starts this many octaves away, and settles with this time constant. */
export type Glide = readonly [octaves: number, time: number];

export interface Layer {
  /** `string` is a plucked one, and cannot bend. */
  readonly wave: 'sine' | 'saw' | 'square' | 'pulse' | 'noise' | 'string';
  readonly level?: number;
  /** How long after the sound's start it comes in. */
  readonly at?: number;

  /** A pitch of its own; otherwise it has the note's, times `ratio`. */
  readonly hz?: number;
  readonly ratio?: number;
  readonly bend?: Glide;
  /** In cents. It sets in as the note is held. */
  readonly vibrato?: number;
  /** Adds two more oscillators, about this many cents to each side. */
  readonly unison?: number;
  /** Modulates a sine's phase with another at `ratio` times its pitch, by `depth` radians, dying away. */
  readonly fm?: readonly [ratio: number, depth: number, time: number];
  /** Gain into a soft clipper, before the filter. */
  readonly drive?: number;

  readonly filter?: readonly [pass: 'low' | 'band' | 'high', hz: number, q?: number];
  readonly sweep?: Glide;

  readonly attack?: number;
  /** The time constant of its fall from full level to `sustain`. */
  readonly decay?: number;
  readonly sustain?: number;
  /** The time constant of its fall once the note ends. Without one, it rings out whatever the note's length. */
  readonly release?: number;
  /** A length of its own, in place of the note's. */
  readonly hold?: number;
}

export type Patch = readonly Layer[];

/** A patch, and its place in the mix. */
export interface Instrument {
  readonly patch: Patch;
  /** Decibels. */
  readonly level: number;
  /** The bottom of the octave where its patterns put a chord. A drum has none. */
  readonly lowest?: number;
  /** From -1, the left, to 1. */
  readonly pan?: number;
  /** The shares of it that go to the reverb and to the echo. */
  readonly room?: number;
  readonly echo?: number;
}

/** Of a MIDI pitch: 69 is the A at 440 Hz. */
export const hertzOf = (pitch: number): number => 440 * 2 ** ((pitch - 69) / 12);

export const gainOf = (decibels: number): number => 10 ** (decibels / 20);
