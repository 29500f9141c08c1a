/** The last boss: a toccata for organ and choir, which turns the game's tune to the minor. */
import type { Theme } from '../studio/score';
import { BUILD_UP, driven, HELD, SNARE_FILL, TOM_FILL } from './figures';

const shadowChords = 'Dm | A | Bb | Gm | Dm | A | Gm | A';
const shadow = `
  D5:6 A4 D5 E5 F5:4 | E5:6 A5:6 E5:4  | F5:6 D5 Bb4 D5 F5:4 | G5:6 F5 D5:8 |
  D5:6 A4 D5 E5 F5:4 | E5:6 A5:6 C#6:4 | D6:6 Bb5 G5:4 Bb5:4 | A5:12 r:4`;
const ringsChords = 'Gm | C | F | Bb | Edim | A | Dm | A';
const rings = `
  Bb5 A5 G5 A5 Bb5:4 D6:4 | C6:6 G5:6 E5:4  | A5 G5 F5 G5 A5:4 C6:4 | Bb5:6 F5:6 D5:4 |
  G5 F5 E5 F5 G5:4 Bb5:4  | A5:6 C#6:6 E6:4 | F6:6 E6 D6:4 A5:4     | C#6:12 r:4`;

const nave = { organ: '3212', choir: HELD, growl: '0-----0-----0---', tom: '0.....0.....0.2.' };
const fury = { ...nave, growl: '0-00', chug: '0--0--0-', tom: '.', kick: 'x.xx', snare: '....x...', openHat: 'x...' };

export const core: Theme = {
  key: 'D minor',
  borrows: 'C#',
  tempo: 176,
  stepsPerBar: 16,
  reverb: 2.8,
  level: -2.5,
  sections: [
    driven('Dm | Bb | Gm | A', {}, { ...nave, organ: HELD, arp: '5432', kick: 'x...' }, BUILD_UP),
    driven(shadowChords, { brass: shadow }, { ...fury, kick: 'x.....x.x.......' }, SNARE_FILL),
    driven(ringsChords, { guitar: rings }, fury, TOM_FILL),
    driven(ringsChords, { organ: rings, bell: rings }, nave, BUILD_UP),
    driven(shadowChords, { guitar: shadow, bell: shadow }, fury, TOM_FILL),
  ],
};
