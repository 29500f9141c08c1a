/** Inside a thunderhead: hard rock in seven-eight, so that each bar arrives a little too soon. */
import type { Theme } from '../studio/score';

const HELD = 'x-------------';

const squallChords = 'Cm | Cm | Ab | Bb | Cm | Cm | Fm | G';
const squall = `
  C5:4 G5:4 F5 Eb5 D5 | Eb5:4 C5:8 G4 | Ab4:4 Eb5:4 C5 Eb5 Ab5 | F5:8 D5:6 |
  C5:4 G5:4 F5 G5 Bb5 | C6:4 G5:8 Eb5 | F5:4 Ab5:4 C6 Ab5 F5   | G5:8 B4:6`;
const updraught = `
  C6:8 Ab5 Bb5 C6 | D6:8 Bb5:6 | Bb5:8 G5 Bb5 D6 | Eb6:4 D6 C6:8 |
  Ab5:8 F5 G5 Ab5 | C6:8 Eb6:6 | D6:8 B5 C6 D6   | G5:12 r`;
const eye = 'G5:14 | Ab5:8 C6:6 | G5:8 Eb5:6 | D5:14 | Eb5:8 G5:6 | Ab5:8 F5:6 | C6:8 Eb6:6 | D6:8 B5:6';

const gale = {
  growl: '0-0-0-0-0-3-2-',
  chug: '0-000-000-0-0-',
  kick: 'x.....x.x.....',
  snare: '....x.......x.',
  hat: 'x.o.x.o.x.o.o.',
};
const rain = { ...gale, pad: HELD, arp: '32103210543210' };
const strike = {
  opening: { crash: 'x.............', thunder: 'x.............' },
  fill: { snare: '....x.xx......', tom: '........332200' },
};

export const storm: Theme = {
  key: 'C minor',
  borrows: 'B',
  tempo: 152,
  stepsPerBar: 14,
  reverb: 2,
  level: -1.5,
  sections: [
    { ...strike, chords: 'Cm | Cm | Ab | G', patterns: { ...rain, snare: '.', tom: '0...0...0.2.3.' } },
    { ...strike, chords: squallChords, tunes: { guitar: squall }, patterns: gale },
    {
      ...strike,
      chords: 'Ab | Bb | Gm | Cm | Fm | Ab | G | G',
      tunes: { guitar: updraught },
      patterns: { ...rain, chug: '0-------0-----' },
    },
    {
      ...strike,
      chords: 'Cm | Fm | Cm | G | Cm | Fm | Ab | G',
      tunes: { violin: eye },
      patterns: { choir: HELD, arp: rain.arp, growl: '0-------------', tom: '0.......0...0.' },
    },
    { ...strike, chords: squallChords, tunes: { brass: squall }, patterns: { ...rain, kick: 'x.x...x.x.x...' } },
  ],
};
