/** The canyon railway: a western, with a twanging guitar and a whistler over the wheels' gallop. */
import type { Theme } from '../studio/score';
import { CRASH, driven, HELD, SNARE_FILL, TOM_FILL } from './figures';

const riderChords = 'Em | Em | A | Em | G | D | A | Bm';
const rider = `
  E4:4 B4:8 A4:1 B4:1 A4 | G4 E4:10 r D4       | E4:4 A4:4 C#5:6 A4   | B4:12 r:4 |
  D5:6 B4 G4:4 B4:4      | A4:6 F#4 D4:4 F#4:4 | E4 A4 C#5 E5:6 C#5:4 | B4:12 r:4`;
const answer = 'r:16 | r:8 B5:1 E6:1 B5:6 | r:16 | r:4 G6 F#6 E6:8 | r:16 | r:16 | r:16 | r:4 F#6 D6 B5:8';
const horizon = `
  B5:4 D6:8 B5:4 | A5:4 F#6:8 D6:4     | E6:3 D6:1 E6:8 B5:4 | G5:3 A5:1 B5:8 r:4 |
  B5:4 D6:8 G6:4 | E6:6 C#6 A5:4 C#6:4 | B5:6 D#6 F#6:8      | -:8 r:8`;
const chase = `
  E5 E5:1 E5:1 G5 E5 B5:8 | A5 A5:1 A5:1 F#5 D5 A5:8 | C#6:6 B5 A5:4 E5:4 | G5:3 F#5:3 E5:8 r |
  E5 E5:1 E5:1 G5 B5 E6:8 | D6 D6:1 D6:1 A5 F#5 D6:8 | C#6:6 A5 E5:4 A5:4 | B5:12 r:4`;

const wheels = { bass: '0-..2-..', strum: 'x.oo', kick: 'x.......', shaker: 'x.xx', rim: '....x...' };
const steam = { ...wheels, bass: '0.000.000.002.22', kick: 'x...', rim: '.', snare: '..o.x.oo', pad: HELD };

export const canyon: Theme = {
  key: 'E dorian',
  borrows: 'D#',
  tempo: 144,
  stepsPerBar: 16,
  reverb: 1.9,
  level: -1,
  sections: [
    {
      chords: 'Em | Em | A | Em',
      patterns: { ...wheels, organ: 'x-----..x-------|.' },
      opening: CRASH,
      fill: SNARE_FILL,
    },
    driven(riderChords, { twang: rider }, wheels, SNARE_FILL),
    driven(
      'G | D | Em | Em | G | A | B | B',
      { whistle: horizon },
      { ...wheels, choir: HELD, tom: '0.....00........' },
      TOM_FILL,
    ),
    driven('Em | D | A | Em | Em | D | A | B', { brass: chase }, steam, SNARE_FILL),
    driven(riderChords, { twang: rider, whistle: answer }, steam, TOM_FILL),
  ],
};
