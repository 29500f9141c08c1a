/** Notes, chords and keys by name. A pitch is a MIDI number; a pitch class is one from 0, for C, to 11. */

const LETTERS = 'C D EF G A B';

/** Semitones above the root. The first three are the triad. */
const QUALITIES: Readonly<Record<string, readonly number[]>> = {
  '': [0, 4, 7],
  m: [0, 3, 7],
  dim: [0, 3, 6],
  sus4: [0, 5, 7],
  '7': [0, 4, 7, 10],
  m7: [0, 3, 7, 10],
  maj7: [0, 4, 7, 11],
};

export type Key = `${string} ${'major' | 'lydian' | 'minor' | 'dorian' | 'phrygian'}`;

export interface Chord {
  readonly root: number;
  readonly intervals: readonly number[];
}

/** Splits `F#m7` into a pitch class and `m7`. */
const splitName = (name: string): [pitchClass: number, rest: string] => {
  const match = /^([A-G])([#b]?)(.*)$/.exec(name);
  if (!match) throw new Error(`"${name}" does not begin with a note from A to G.`);
  const [, letter, accidental, rest] = match;
  return [LETTERS.indexOf(letter) + (accidental === '#' ? 1 : accidental === 'b' ? -1 : 0), rest];
};

/** `C4` is middle C. */
export const pitchOf = (name: string): number => {
  const [pitchClass, octave] = splitName(name);
  if (!/^\d$/.test(octave)) throw new Error(`The note "${name}" needs an octave, as in C4.`);
  return pitchClass + 12 * (Number(octave) + 1);
};

export const chordOf = (name: string): Chord => {
  const [root, quality] = splitName(name);
  if (!Object.hasOwn(QUALITIES, quality)) throw new Error(`"${name}" is no known kind of chord.`);
  return { root, intervals: QUALITIES[quality] };
};

/** The pitch of this class in the octave from `lowest` up. */
export const placeAbove = (pitchClass: number, lowest: number): number =>
  lowest + ((((pitchClass - lowest) % 12) + 12) % 12);

/** Semitones, from -6 to 5, that move C major's pentatonic scale into a key. */
export const tuningOf = (key: Key): number => {
  const [tonic, mode] = splitName(key);
  return placeAbove(tonic + (/major|lydian/.test(mode) ? 0 : 3), -6);
};
