/** What more than one theme plays. */
import type { Parts, Section } from '../studio/score';

export const HELD = 'x---------------';

export const CRASH: Parts = { crash: 'x...............' };
export const SNARE_FILL: Parts = { snare: '....x..o.oxoxxxx' };
export const TOM_FILL: Parts = { snare: '....x...xx......', tom: '..........332200' };
export const BUILD_UP: Parts = { snare: 'o.o.o.o.ooooxxxx', riser: HELD };

/** A section that is struck in with a cymbal and played out with a fill. */
export const driven = (chords: string, tunes: Parts, patterns: Parts, fill: Parts): Section => ({
  chords,
  tunes,
  patterns,
  opening: CRASH,
  fill,
});

/** The game's own tune, which comes back at the top of the elevator. */
export const CONTRAIL_CHORDS = 'D | A | Bm | G | D | A | G | A';
export const CONTRAIL = `
  D5:6 A4 D5 E5 F#5:4 | E5:6 A5:6 E5:4  | F#5:6 D5 B4 D5 F#5:4 | G5:6 F#5 D5:8 |
  D5:6 A4 D5 E5 F#5:4 | E5:6 A5:6 C#6:4 | B5:6 A5 G5:4 D5:4    | E5:12 r:4`;
