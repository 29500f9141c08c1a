/** The glacier: a waltz for bells, harp and strings, in a long, cold room. */
import type { Theme } from '../studio/score';

const HELD = 'x-----------';

const frostChords = 'Amaj7 | B | Amaj7 | B | F#m7 | C#m | B | B';
const frost = `
  E5:4 C#5:4 G#5:4 | F#5:6 B5 D#6:4  | E6:4 C#6:4 G#5:4  | F#5:12 |
  A5:4 C#6:4 E6:4  | G#6:6 E6 C#6:4  | D#6:4 B5:4 C#6 D#6 | F#5:12`;
const driftChords = 'C#m | A | E | B | C#m | A | F#m | G#m';
const drift = `
  G#5:8 E5:4  | A5:6 G#5 A5 C#6 | B5:8 G#5:4       | F#5:8 D#5 F#5 |
  G#5:8 C#6:4 | E6:6 D#6 C#6:4  | C#6:4 A5:4 F#5:4 | G#5:12`;
const crevasse = `
  C#5 F#5 A5:8 | B4 E5 G#5:8 | D#5 F#5 B5:4 C#6 B5 | F#5:12 |
  C#5 F#5 C#6:8 | B5 G#5 E6:8 | D#6:6 C#6 B5:4     | B5:8 r:4`;

const still = { pad: HELD, harp: '0.2.3.4.3.2.', bass: '0-----------', kick: 'x...........', shaker: '....x.o.x.o.' };
const sliding = { ...still, arp: '345', bass: '0-----0-2---', kick: 'x.....o.....', rim: '....o...x...', hat: 'x.oo' };
const grinding = {
  ...sliding,
  choir: HELD,
  pad: '.',
  rim: '.',
  snare: '........x...',
  tom: '0..........0|0.....2.....',
};
const turn = { opening: { crash: 'o...........' }, fill: { tom: '......3.2.00', riser: HELD } };

export const glacier: Theme = {
  key: 'A lydian',
  tempo: 126,
  stepsPerBar: 12,
  reverb: 3.4,
  level: -1.5,
  sections: [
    { ...turn, chords: frostChords, tunes: { bell: frost }, patterns: still },
    { ...turn, chords: driftChords, tunes: { violin: drift }, patterns: sliding },
    { ...turn, chords: frostChords, tunes: { flute: frost }, patterns: sliding },
    { ...turn, chords: 'F#m | E | B | B | F#m | E | B | B', tunes: { bell: crevasse }, patterns: grinding },
    { ...turn, chords: driftChords, tunes: { violin: drift, bell: drift }, patterns: grinding },
  ],
};
