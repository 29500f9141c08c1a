/**
 * Lowers the resolution while frames run late. A screen's own rate is never lateness, however low, so it
 * looks for frames that take longer than their neighbours, or longer than any screen would make them wait.
 */
export interface Sharpness {
  /** The share of the full resolution to draw at, along each side. */
  share: number;
  /** Call with the time that each moving frame came after the last. */
  readonly note: (milliseconds: number) => void;
}

const WINDOW = 40;
/** In milliseconds: a little over a frame of the slowest screen, and of a 60 Hz one. */
const SLOWEST_SCREEN = 38;
const SMOOTH_ENOUGH = 20;
/** A frame is late if it takes this many times as long as the window's quick ones. */
const LATE = 1.45;
const MOST_LATE = WINDOW / 5;
const STEP = 0.86;
const LEAST_SHARE = 0.6;
/** Calm windows before it tries a step back up. Each try that fails doubles the wait, so it cannot hunt. */
const FIRST_PATIENCE = 15;

export const createSharpness = (): Sharpness => {
  const times = new Float32Array(WINDOW);
  let count = 0;
  let calm = 0;
  let patience = FIRST_PATIENCE;
  let hasRisen = false;

  const judge = (): void => {
    times.sort();
    const limit = Math.min(SLOWEST_SCREEN, Math.max(SMOOTH_ENOUGH, times[WINDOW / 8] * LATE));
    const isLate = times[WINDOW - MOST_LATE] > limit;
    if (isLate) {
      if (hasRisen) patience *= 2;
      sharpness.share = Math.max(LEAST_SHARE, sharpness.share * STEP);
      hasRisen = false;
      calm = 0;
    } else if (sharpness.share < 1 && ++calm >= patience) {
      sharpness.share = Math.min(1, sharpness.share / STEP);
      hasRisen = true;
      calm = 0;
    }
  };

  const sharpness: Sharpness = {
    share: 1,
    note: (milliseconds) => {
      times[count] = milliseconds;
      count = (count + 1) % WINDOW;
      if (count === 0) judge();
    },
  };
  return sharpness;
};
