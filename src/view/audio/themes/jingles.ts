/** The game's tune, cut short: upward for a stage cleared, downward for a run lost. */
import type { Theme } from '../studio/score';

const flourish = 'D5 A4:1 D5:1 F#5 A5 Bb5:3 F5:1 C6:3 E6:1 | D6:8 r:8';

/** Its last note is struck within the three seconds that a stage lasts after its boss. */
export const clear: Theme = {
  key: 'D major',
  borrows: 'Bb C F',
  tempo: 160,
  stepsPerBar: 16,
  reverb: 1.8,
  level: -2,
  isJingle: true,
  sections: [
    {
      chords: 'D D Bb C | D',
      tunes: { brass: flourish, bell: flourish },
      patterns: {
        stab: 'x-..x-..x--.x--.|x-------........',
        bass: '0---0---0---0---|0-------........',
        kick: 'x...|x...............',
        snare: 'x.oox.oox..ox.xx|.',
        crash: '.|x...............',
      },
    },
  ],
};

export const gameOver: Theme = {
  key: 'D minor',
  borrows: 'C#',
  tempo: 92,
  stepsPerBar: 16,
  reverb: 2.6,
  level: 1,
  isJingle: true,
  sections: [
    {
      chords: 'Dm Dm Gm A | Dm',
      tunes: { flute: 'A5:3 F5:1 E5 D5 Bb4 D5 E5 C#5 | D5:8 r:8' },
      patterns: {
        pad: 'x---------------|x-------........',
        bass: '0---------------|0-------........',
        harp: '3.2.1.0.|0123............',
      },
    },
  ],
};
