import { describe, expect, test } from 'vitest';
import { instruments } from '../../../src/view/audio/band/instruments';
import { pitchOf, tuningOf } from '../../../src/view/audio/studio/harmony';
import { readScore, readTune, secondsPerStep } from '../../../src/view/audio/studio/score';
import { themes } from '../../../src/view/audio/themes/themes';

const MODES = {
  major: [0, 2, 4, 5, 7, 9, 11],
  lydian: [0, 2, 4, 6, 7, 9, 11],
  dorian: [0, 2, 3, 5, 7, 9, 10],
  minor: [0, 2, 3, 5, 7, 8, 10],
  phrygian: [0, 1, 3, 5, 7, 8, 10],
};

const classOf = (name) => pitchOf(`${name}4`) % 12;
const tonesOf = ({ root, intervals }) => intervals.map((interval) => (root + interval) % 12);
const scaleOf = ({ key }) => {
  const [tonic, mode] = key.split(' ');
  return MODES[mode].map((degree) => (classOf(tonic) + degree) % 12);
};

/** Each melody note, with the chord under each of its steps. */
const melodyOf = (theme) =>
  theme.sections.flatMap((section, index) => {
    const { chords } = readScore({ ...theme, sections: [section] });
    return Object.entries(section.tunes ?? {}).flatMap(([instrument, text]) =>
      readTune(instrument, text, theme.stepsPerBar).map((note) => ({
        ...note,
        tone: note.pitch % 12,
        under: chords.slice(note.step, note.step + note.steps).map(tonesOf),
        where: `section ${index + 1}, bar ${Math.floor(note.step / theme.stepsPerBar) + 1}, pitch ${note.pitch}`,
      })),
    );
  });

const places = (notes) => notes.map(({ where }) => where);
const loops = Object.entries(themes).filter(([, theme]) => !theme.isJingle);

describe.each(Object.entries(themes))('%s', (_, theme) => {
  const scale = scaleOf(theme);
  const melody = melodyOf(theme);

  test('its chords leave the key by just the notes that it says it borrows', () => {
    const foreign = readScore(theme)
      .chords.flatMap(tonesOf)
      .filter((tone) => !scale.includes(tone));
    expect(new Set(foreign)).toEqual(new Set(theme.borrows?.split(' ').map(classOf)));
  });

  test('every melody note is in the key, or in the chord under it', () => {
    expect(places(melody.filter(({ tone, under }) => !scale.includes(tone) && !under[0].includes(tone)))).toEqual([]);
  });

  test('no melody note rests for a beat a semitone from a note of its chord, unless it is in the chord', () => {
    const grates = (tone, chord) =>
      !chord.includes(tone) && (chord.includes((tone + 1) % 12) || chord.includes((tone + 11) % 12));
    expect(
      places(melody.filter(({ tone, under }) => under.filter((chord) => grates(tone, chord)).length >= 4)),
    ).toEqual([]);
  });

  test('three quarters of its melody lies on the chords', () => {
    const steps = melody.flatMap(({ tone, under }) => under.map((chord) => chord.includes(tone)));
    expect(steps.filter(Boolean).length / steps.length).toBeGreaterThan(0.75);
  });

  test('the scale that effects are moved into lies within its key', () => {
    expect(scale).toEqual(
      expect.arrayContaining([0, 2, 4, 7, 9].map((degree) => (degree + tuningOf(theme.key) + 12) % 12)),
    );
  });
});

test.each(loops)('%s lasts 45 s or more, in sections, with drums and a bass', (_, theme) => {
  const { notes, chords } = readScore(theme);
  expect(chords.length * secondsPerStep(theme)).toBeGreaterThanOrEqual(45);
  expect(new Set(theme.sections.map((section) => section.chords)).size).toBeGreaterThanOrEqual(3);
  expect(notes.some(({ instrument }) => instrument === 'kick')).toBe(true);
  expect(notes.some(({ instrument }) => instruments[instrument].lowest < 36)).toBe(true);
});

test('no two themes share a key or a tempo', () => {
  expect(new Set(loops.map(([, { key }]) => key)).size).toBe(loops.length);
  expect(new Set(loops.map(([, { tempo }]) => tempo)).size).toBe(loops.length);
});
