/** Islands at dawn: flute and marimba over a calypso's three, three and two. */
import type { Theme } from '../studio/score';
import { BUILD_UP, driven, HELD, SNARE_FILL, TOM_FILL } from './figures';

const verseChords = 'G | C | Em | D | G | C | Am D | G';
const verse = `
  B4:3 D5:3 G5:4 A5 B5:4 | G5:3 E5:3 C5:4 r D5 E5 | G5:3 E5:3 B5:4 A5 G5:4     | A5:10 r F#5 D5 |
  B4:3 D5:3 G5:4 A5 B5:4 | C6:3 B5:3 G5:4 r E5 G5 | A5:3 C6:3 B5 A5:3 F#5:3 D5 | G5:12 r:4`;
const chorus = `
  E5 G5 C6:6 B5 C6:4 | D6:6 A5:6 F#5:4   | D5 F#5 B5:6 A5 B5:4 | G5:6 E5:6 B4:4 |
  E5 G5 C6:6 B5 C6:4 | D6:6 E6 D6:4 A5:4 | C6:6 B5 A5:4 E5:4   | F#5:4 A5:4 D6:6 r`;
const lagoon = `
  B5:8 G5:4 E5:4 | G5:12 E5 G5    | D5:8 G5:4 B5:4    | A5:12 r:4 |
  B5:8 G5:4 E5:4 | E6:8 C6:4 B5:4 | A5:6 G5 E5:4 G5:4 | A5:8 F#5:6 r`;

const shore = { pad: HELD, marimba: '0..2..3.1..2..3.', bass: '0--0--2-0--0--3-', shaker: 'xoox', kick: 'x.......' };
const breeze = { ...shore, strum: '..x-..xo', rim: '...x..x.' };
const flight = { ...shore, strum: '..x-', kick: 'x...', snare: '....x...', openHat: '..x.' };

export const islands: Theme = {
  key: 'G major',
  tempo: 132,
  stepsPerBar: 16,
  reverb: 1.7,
  level: -0.5,
  sections: [
    { chords: 'G | Cmaj7 | G | Dsus4 D', patterns: { ...shore, harp: '0.2.3.4.5.4.3.2.' }, fill: TOM_FILL },
    driven(verseChords, { flute: verse }, breeze, SNARE_FILL),
    driven('C | D | Bm | Em | C | D | Am | D', { synth: chorus }, flight, TOM_FILL),
    driven(
      'Em | Cmaj7 | G | D | Em | Cmaj7 | Am7 | Dsus4 D',
      { bell: lagoon },
      { pad: HELD, harp: '0.2.3.2.', bass: '0-----------2---', shaker: 'o.x.', rim: '......x.....x...' },
      BUILD_UP,
    ),
    driven(verseChords, { brass: verse }, flight, TOM_FILL),
  ],
};
