import { describe, expect, it } from 'vitest';
import { createSharpness } from '../../../src/app/sharpness';

const FRAME = 1000 / 60;

/** Plays frames whose times `timeOf` gives, and returns the share that each was drawn at. */
const shares = (frames, timeOf) => {
  const sharpness = createSharpness();
  return Array.from({ length: frames }, (_, frame) => {
    sharpness.note(timeOf(frame, sharpness.share));
    return sharpness.share;
  });
};

describe('the resolution', () => {
  it.each([
    ['a steady 30 Hz screen', (frame) => 2 * FRAME + (frame % 3) - 1],
    ['a screen that drops from 60 Hz to 30', (frame) => (frame < 400 ? FRAME : 2 * FRAME)],
    ['a 120 Hz screen that often gives 60', (frame) => (frame % 2 ? FRAME : FRAME / 2)],
    ['a rare stall', (frame) => (frame % 50 === 0 ? 300 : FRAME)],
  ])('stays full on %s', (_, timeOf) => {
    expect(Math.min(...shares(2000, timeOf))).toBe(1);
  });

  it('falls, no further than its floor, while every frame is slower than any screen', () => {
    expect(shares(400, () => 70).at(-1)).toBe(0.6);
  });

  it('falls until frames are on time, and seldom tries again', () => {
    const seen = shares(60 * 600, (frame, share) => (share > 0.8 && frame % 3 === 0 ? 2 * FRAME : FRAME));
    expect(seen[200]).toBeCloseTo(0.74, 2);
    expect(seen.filter((share) => share > 0.8).length / seen.length).toBeLessThan(0.01);
  });

  it('returns to full once the load has passed', () => {
    expect(shares(4000, (frame) => (frame < 200 ? 70 : FRAME)).at(-1)).toBe(1);
  });
});
