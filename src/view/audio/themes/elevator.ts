/** Up the space elevator: trance whose chords climb step by step, until the game's tune breaks through. */
import type { Theme } from '../studio/score';
import { BUILD_UP, CONTRAIL, CONTRAIL_CHORDS, CRASH, driven, HELD, SNARE_FILL } from './figures';

const cable = `
  F#5:3 F#5:3 B5 F#5:3 E5:3 D5 | F#5:3 F#5:3 A5 F#5:3 E5:3 D5 | G5:3 G5:3 B5 G5:3 F#5:3 E5 | G5:6 A5 B5:8 |
  F#5:3 F#5:3 B5 D6:3 C#6:3 B5 | A5:3 A5:3 D6 A5:3 G5:3 F#5   | G5:3 B5:3 D6 E6:4 D6:4     | C#6:12 r:4`;
const ascent = `
  E5:6 F#5 G5:4 B5:4 | F#5:6 G5 A5:4 C#6:4 | G5:6 A5 B5:4 D6:4 | A5:6 B5 C#6:4 E6:4 |
  F#6:12 D6:4        | E6:12 C#6:4         | D6:8 B5:4 D6:4    | C#6:8 A#5:8`;
const weightless = 'D6:8 B5:8 | C#6:8 E6:8 | F#6:8 B5:8 | A5:16 | B5:8 G5:8 | A5:8 C#6:8 | D6:8 B5:8 | E6:16';

const motor = { arp: '0235023502350453', bass: '.000', kick: 'x...', openHat: '..x.', pad: HELD };
const thrust = { ...motor, clap: '....x...', hat: 'oo.o', stab: 'x..x..x...x..x..' };

export const elevator: Theme = {
  key: 'B minor',
  borrows: 'A#',
  tempo: 140,
  stepsPerBar: 16,
  reverb: 2.6,
  level: -1,
  sections: [
    { chords: 'Bm | Bm | G | A', patterns: { ...motor, stab: thrust.stab }, opening: CRASH, fill: BUILD_UP },
    driven('Bm | D | Em | G | Bm | D | G | A', { synth: cable }, { ...motor, clap: thrust.clap }, SNARE_FILL),
    driven('Em | F#m | G | A | Bm | A | G | F#', { synth: ascent }, thrust, SNARE_FILL),
    driven(
      'G | A | Bm | D | Em | F#m | G | A',
      { bell: weightless },
      { choir: HELD, arp: motor.arp, bass: '0---------------' },
      BUILD_UP,
    ),
    driven(CONTRAIL_CHORDS, { brass: CONTRAIL }, { ...thrust, pad: '.', choir: HELD }, SNARE_FILL),
  ],
};
