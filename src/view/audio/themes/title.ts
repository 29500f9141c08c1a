/** A fanfare: the game's tune on bells, then on brass, and a climb into the sky. */
import type { Theme } from '../studio/score';
import { BUILD_UP, CONTRAIL, CONTRAIL_CHORDS, CRASH, driven, HELD, SNARE_FILL, TOM_FILL } from './figures';

const climb = `
  B5:6 A5 B5:4 D6:4  | C#6:6 B5 A5:4 E5:4 | A5:6 F#5 A5:4 C#6:4 | B5:12 F#5 A5 |
  G5:6 F#5 G5:4 B5:4 | D6:8 B5:4 G5:4     | F5:6 Bb5:6 D6:4     | E6:6 C6:6 G5:4`;

const air = { pad: HELD, harp: '0.2.3.4.5.4.3.2.', bass: '0---------0-2---' };
const march = {
  pad: HELD,
  arp: '0232',
  bass: '0-.00-.00-.00-3-',
  kick: 'x.....x.x.......',
  snare: '....x..o',
  hat: 'x.oo',
};

export const title: Theme = {
  key: 'D major',
  borrows: 'Bb C F',
  tempo: 112,
  stepsPerBar: 16,
  reverb: 2.2,
  level: -0.5,
  sections: [
    {
      chords: CONTRAIL_CHORDS,
      tunes: { bell: CONTRAIL },
      patterns: { ...air, shaker: 'o.xo', kick: 'x.........o.....' },
      fill: BUILD_UP,
    },
    driven(CONTRAIL_CHORDS, { brass: CONTRAIL }, march, SNARE_FILL),
    driven('G | A | F#m | Bm | Em | G | Bb | C', { synth: climb }, { ...march, choir: HELD }, TOM_FILL),
    {
      chords: 'D | Gmaj7 | Bm7 | Asus4 A',
      tunes: { flute: 'D6:16 | r:4 B5 A5 F#5:8 | r:4 A5 F#5 D5:8 | E5:14 r' },
      patterns: air,
      opening: CRASH,
    },
  ],
};
