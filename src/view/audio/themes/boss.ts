/** A boss: fast and clenched, leaning on the semitone above its keynote. */
import type { Theme } from '../studio/score';
import { BUILD_UP, driven, HELD, SNARE_FILL, TOM_FILL } from './figures';

const threatChords = 'F#m | F#m | G | F#m | F#m | F#m | Em | G';
const threat = `
  F#5 r F#5 C#5 F#5 G5 A5:4  | G5 F#5 E5 F#5:6 r:4  | G5 r G5 D5 G5 A5 B5:4     | A5 G5 E5 F#5:6 r:4 |
  F#5 r F#5 C#5 F#5 A5 C#6:4 | D6 C#6 B5 C#6:6 A5:4 | B5:3 G5:3 E5 B5:3 G5:3 E5 | D6:6 B5:6 G5:4`;
const defiance = `
  A5:12 F#5 A5 | B5:12 G5 B5     | C#6:6 A5:6 F#5:4 | C#6:12 r:4 |
  D6:12 A5 D6  | F#6:6 D6:6 B5:4 | D6:6 B5:6 G5:4   | G#5:8 C#6:8`;
const duel = `
  F#4 A4 C#5 F#5:6 r:4 | G4 B4 D5 G5:6 r:4 | A4 C#5 F#5 A5:6 r:4 | B4 D5 G5 B5:6 r:4 |
  D6 B5 F#5 D6 B5 F#5 D6:4 | D6 B5 G5 D6 B5 G5 D6:4 | E6 B5 G5 E6 B5 G5 E6:4 | D6:8 B5:4 G5:4`;

const siege = {
  growl: '0.00.00.0.00.03.',
  stab: 'x..x..x.........',
  kick: 'x..x..x.x..x..x.',
  snare: '....x...',
  hat: 'x.o.',
};
const assault = { ...siege, stab: '.', chug: '0-00', arp: '3020', kick: 'x.x...x.', openHat: '..x.', hat: '.' };

export const boss: Theme = {
  key: 'F# phrygian',
  borrows: 'F G#',
  tempo: 168,
  stepsPerBar: 16,
  reverb: 1.4,
  level: -1,
  sections: [
    driven(
      'F#m | G | F#m | G',
      {},
      { ...siege, chug: '0--0--0---------', snare: '.', tom: '........0.0.2.0.' },
      BUILD_UP,
    ),
    driven(threatChords, { brass: threat }, siege, SNARE_FILL),
    driven('D | Em | F#m | F#m | D | Bm | G | C#', { guitar: defiance }, { ...assault, pad: HELD }, TOM_FILL),
    driven(
      'F#m | G | F#m | G | Bm | G | Em | G',
      { synth: duel },
      { ...siege, snare: '........x.......', tom: '............3220' },
      BUILD_UP,
    ),
    driven(threatChords, { guitar: threat }, { ...assault, choir: HELD }, TOM_FILL),
  ],
};
