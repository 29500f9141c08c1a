/** The notation that themes are written in, and its reader. Time is in steps, four to a beat; `|` ends a bar. */
import { chordOf, pitchOf, placeAbove, type Chord, type Key } from './harmony';
import { instruments, type InstrumentName } from '../band/instruments';

export type Parts = Readonly<Partial<Record<InstrumentName, string>>>;

export interface Section {
  /** `G | Am D`: the chords of a bar share it equally. */
  readonly chords: string;
  /** `F#5:6 A5 r:4 -:4`: a note, a rest or a tie, and its steps, which are two unless given. */
  readonly tunes?: Parts;
  /**
   * A character a step, repeated to fill the section. `x` is a drum's hit or the whole chord, and `o` a
   * soft one. A digit climbs the triad: 0 is its root, 2 its fifth, 3 the octave. `-` holds and `.` rests.
   */
  readonly patterns: Parts;
  /** Patterns that take over for the first bar, and for the last. */
  readonly opening?: Parts;
  readonly fill?: Parts;
}

export interface Theme {
  readonly key: Key;
  /** Notes from outside the key that its chords use. */
  readonly borrows?: string;
  /** Beats a minute. */
  readonly tempo: number;
  readonly stepsPerBar: number;
  /** The share of a step by which every second one is late. */
  readonly swing?: number;
  /** Seconds that its room rings for. */
  readonly reverb: number;
  /** Decibels, to match the other themes. */
  readonly level: number;
  /** A jingle plays once. */
  readonly isJingle?: boolean;
  readonly sections: readonly Section[];
}

export interface Note {
  readonly instrument: InstrumentName;
  readonly step: number;
  steps: number;
  readonly pitch: number;
  /** From 0 to 1. */
  readonly force: number;
  /** From -1 to 1: the notes of a chord fan out from left to right. */
  readonly spread: number;
}

export interface Score {
  /** In order of time. */
  readonly notes: readonly Note[];
  /** One for each step. */
  readonly chords: readonly Chord[];
}

const SOFT = 0.45;

const barsOf = (text: string): string[] => text.split('|').map((bar) => bar.trim());

const checkLength = (text: string, length: number, expected: number, unit: string): void => {
  if (length !== expected) throw new Error(`"${text}" has ${length} ${unit}, not ${expected}.`);
};

const readChords = (text: string, stepsPerBar: number): Chord[] =>
  barsOf(text).flatMap((bar) => {
    const chords = bar.split(' ').map(chordOf);
    return Array.from({ length: stepsPerBar }, (_, step) => chords[Math.floor((step * chords.length) / stepsPerBar)]);
  });

export const readTune = (instrument: InstrumentName, text: string, stepsPerBar: number): Note[] => {
  const notes: Note[] = [];
  barsOf(text).forEach((bar, index) => {
    let step = 0;
    for (const word of bar.split(/\s+/)) {
      const [name, length = '2'] = word.split(':');
      const steps = Number(length);
      if (name === '-') notes[notes.length - 1].steps += steps;
      else if (name !== 'r') {
        const force = step % 4 === 0 ? 1 : 0.88;
        notes.push({ instrument, step: index * stepsPerBar + step, steps, pitch: pitchOf(name), force, spread: 0 });
      }
      step += steps;
    }
    checkLength(bar, step, stepsPerBar, 'steps');
  });
  return notes;
};

/** Chords keep within one octave, so each moves to the next by the shortest way. */
const pitchesOf = (sign: string, { root, intervals }: Chord, lowest: number | undefined): number[] => {
  if (sign === '.') return [];
  if (!/[\dxo]/.test(sign)) throw new Error(`"${sign}" has no meaning in a pattern.`);
  if (lowest === undefined) return [0];
  const rung = Number(sign);
  if (rung >= 0) return [placeAbove(root, lowest) + intervals[rung % 3] + 12 * Math.floor(rung / 3)];
  return intervals.map((interval) => placeAbove(root + interval, lowest));
};

const readPattern = (instrument: InstrumentName, signs: string, chords: readonly Chord[]): Note[] => {
  const { lowest } = instruments[instrument];
  const notes: Note[] = [];
  let held: Note[] = [];
  let sign = '.';
  chords.forEach((chord, step) => {
    if (signs[step] !== '-') sign = signs[step];
    else if (chord === chords[step - 1] || lowest === undefined) {
      for (const note of held) note.steps++;
      return;
    }
    // A pitch that is held into a new chord is struck again on it.
    held = pitchesOf(sign, chord, lowest).map((pitch, index, { length }) => {
      const spread = length > 1 ? (2 * index) / (length - 1) - 1 : 0;
      return { instrument, step, steps: 1, pitch, force: sign === 'o' ? SOFT : 1, spread };
    });
    notes.push(...held);
  });
  return notes;
};

/** One instrument's pattern, written out for the whole section. */
const signsOf = (section: Section, instrument: InstrumentName, bars: number, stepsPerBar: number): string => {
  const cycle = barsOf(section.patterns[instrument] ?? '.');
  return Array.from({ length: bars }, (_, index) => {
    const special = index === 0 ? section.opening : index === bars - 1 ? section.fill : undefined;
    const bar = special?.[instrument] ?? cycle[index % cycle.length];
    // A figure shorter than a bar repeats within it.
    const signs = bar.repeat(Math.max(1, stepsPerBar / bar.length));
    checkLength(bar, signs.length, stepsPerBar, 'steps');
    return signs;
  }).join('');
};

const readSection = (section: Section, stepsPerBar: number): Score => {
  const chords = readChords(section.chords, stepsPerBar);
  const bars = chords.length / stepsPerBar;
  const tunes = Object.entries(section.tunes ?? {}).flatMap(([instrument, text]) => {
    checkLength(text, barsOf(text).length, bars, 'bars');
    return readTune(instrument as InstrumentName, text, stepsPerBar);
  });
  const players = Object.keys({ ...section.patterns, ...section.opening, ...section.fill }) as InstrumentName[];
  const backing = players.flatMap((name) => readPattern(name, signsOf(section, name, bars, stepsPerBar), chords));
  return { notes: [...tunes, ...backing], chords };
};

export const readScore = ({ sections, stepsPerBar }: Theme): Score => {
  const notes: Note[] = [];
  const chords: Chord[] = [];
  for (const section of sections) {
    const score = readSection(section, stepsPerBar);
    for (const note of score.notes) notes.push({ ...note, step: note.step + chords.length });
    chords.push(...score.chords);
  }
  return { notes: notes.sort((a, b) => a.step - b.step), chords };
};

export const secondsPerStep = ({ tempo }: Theme): number => 60 / tempo / 4;
