import { expect, test } from 'vitest';
import { readScore } from '../../../src/view/audio/studio/score';

const read = (section) =>
  readScore({ stepsPerBar: 8, sections: [{ chords: 'C | Am G', patterns: {}, ...section }] }).notes.map(
    ({ step, steps, pitch }) => `${pitch} at ${step} for ${steps}`,
  );

test('a tune has notes, rests and ties', () => {
  expect(read({ tunes: { flute: 'C4 r F#4:4 | -:3 Bb3:5' } })).toEqual([
    '60 at 0 for 2',
    '66 at 4 for 7',
    '58 at 11 for 5',
  ]);
});

test('a pattern repeats and follows the chords, striking a held note again on a new one', () => {
  expect(read({ patterns: { bass: '0-----4.' } })).toEqual([
    '36 at 0 for 6',
    '52 at 6 for 1',
    '33 at 8 for 4',
    '43 at 12 for 2',
    '59 at 14 for 1',
  ]);
});

test('an opening and a fill take over the first and last bars', () => {
  const steps = read({
    chords: 'C | C | C',
    patterns: { kick: 'x...' },
    opening: { kick: '.' },
    fill: { kick: '......xx' },
  });
  expect(steps).toEqual([8, 12, 22, 23].map((step) => `0 at ${step} for 1`));
});

test.each([
  [{ tunes: { flute: 'C4:8 | C4:7' } }, '"C4:7" has 7 steps, not 8.'],
  [{ tunes: { flute: 'C4:8' } }, 'has 1 bars, not 2.'],
  [{ tunes: { flute: 'H4:8 | C4:8' } }, '"H4" does not begin with a note'],
  [{ tunes: { flute: 'C:8 | C4:8' } }, '"C" needs an octave'],
  [{ chords: 'C13' }, '"C13" is no known kind of chord.'],
  [{ patterns: { kick: 'x..' } }, '"x.." has 6 steps, not 8.'],
  [{ patterns: { kick: 'x.?.' } }, '"?" has no meaning'],
])('a slip is named: %j', (section, message) => {
  expect(() => read(section)).toThrow(message);
});
