/** The flight home: a slow air, and the game's tune at rest. */
import type { Theme } from '../studio/score';
import { HELD } from './figures';

const homeward = `
  A5:6 G5 F5:4 C5:4 | E5:6 F5 G5:8    | F5:6 E5 D5:4 A5:4 | C6:8 A5:6 r |
  D6:6 C6 Bb5:4 F5:4 | A5:6 G5 F5:4 C5:4 | D5:4 G5:4 Bb5:4 A5 F5 | G5:14 r`;
const contrail = `
  F5:6 C5 F5 G5 A5:4 | G5:6 C6:6 G5:4 | A5:6 F5 D5 F5 A5:4 | Bb5:6 A5 F5:8 |
  F5:6 C5 F5 G5 A5:4 | G5:6 C6:6 E6:4 | D6:6 C6 Bb5:4 F5:4 | Db6:8 Bb5:4 G5 F5`;

const dusk = { keys: 'x-------o-------', harp: '0.2.3.4.5.4.3.2.', bass: '0-----------2---', shaker: 'o.x.' };
const landing = {
  ...dusk,
  pad: HELD,
  bass: '0-----0-0-----2-',
  kick: 'x.....o.x.......',
  snare: '....o...',
  hat: 'x.o.',
};

export const ending: Theme = {
  key: 'F major',
  borrows: 'Db',
  tempo: 84,
  stepsPerBar: 16,
  reverb: 2.8,
  level: 0.5,
  sections: [
    {
      chords: 'F | C | Dm | Am | Bb | F | Gm7 | Csus4 C',
      tunes: { flute: homeward },
      patterns: dusk,
      fill: { tom: '............0.0.' },
    },
    {
      chords: 'F | C | Dm | Bb | F | C | Bb | Bbm',
      tunes: { violin: contrail },
      patterns: landing,
      opening: { crash: 'o...............' },
    },
    {
      chords: 'F | Bbmaj7 | Dm7 | Csus4 C',
      tunes: { bell: 'F5:16 | r:4 D6 C6 A5:8 | r:4 C6 A5 F5:8 | G5:16' },
      patterns: { ...dusk, choir: HELD },
    },
  ],
};
