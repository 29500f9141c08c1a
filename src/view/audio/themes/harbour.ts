/** The harbour city at night: swung funk, with a saxophone, an electric piano and a slapped bass. */
import type { Theme } from '../studio/score';
import { driven, HELD, SNARE_FILL, TOM_FILL } from './figures';

const streetChords = 'Fm7 | Bbm7 | Eb7 | Abmaj7 | Dbmaj7 | Bbm7 | Csus4 | C7';
const street = `
  r C5 Eb5:1 F5:3 Ab5:3 G5:1 F5 Eb5  | F5:6 Db5:6 r:4       | r Bb4 Db5:1 Eb5:3 G5:3 F5:1 Eb5 Db5 | Eb5:6 C5:6 r:4 |
  r Ab4 C5:1 Db5:3 F5:3 Ab5:3 C6     | Bb5:6 Ab5 F5:4 Db5:4 | G5:6 F5:6 G5:4                      | E5:10 r:6`;
const glints = 'r:16 | r:10 Ab6:1 F6:1 Db6:4 | r:16 | r:10 G6:1 Eb6:1 C6:4 | r:16 | r:16 | r:16 | r:8 G5 Bb5 C6 E6';
const neon = `
  C6:3 Ab5:3 F5 C6:4 Db6 C6  | Bb5:3 G5:3 E5 Bb5:4 C6 Bb5 | Ab5:3 G5:3 F5 C5:4 Eb5 F5 | Eb5:12 r:4 |
  C6:3 Ab5:3 F5 C6:4 Db6 Eb6 | E6:3 C6:3 G5 Bb5:4 Ab5 G5  | F5:12 Ab5 G5              | F5:8 r:8`;

const prowl = {
  keys: 'x--...x-..o...x-|..x---..o..x----',
  slapBass: '0--..03.0-.2.03.|0--3..0..0.23-2.',
  kick: 'x.....x...x.....|x..o..x...x..o..',
  clap: '....x...',
  hat: 'xoxoxo.o',
  openHat: '......x.',
};
const lights = { ...prowl, pad: HELD, kick: 'x...', snare: '....x..o.o..x...' };

export const harbour: Theme = {
  key: 'F minor',
  borrows: 'E',
  tempo: 106,
  stepsPerBar: 16,
  swing: 0.24,
  reverb: 1.6,
  level: -1,
  sections: [
    {
      chords: 'Fm7 | Dbmaj7 | Bbm7 | C7',
      patterns: { ...prowl, pad: HELD, clap: '.', rim: '....x...' },
      fill: SNARE_FILL,
    },
    driven(streetChords, { sax: street }, prowl, SNARE_FILL),
    driven('Dbmaj7 | C7 | Fm7 | Abmaj7 | Dbmaj7 | C7 | Fm7 | Fm7', { synth: neon }, lights, TOM_FILL),
    driven(streetChords, { sax: street, bell: glints }, { ...lights, stab: '.|............x..x' }, TOM_FILL),
  ],
};
