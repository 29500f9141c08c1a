import { describe, expect, it } from 'vitest';
import { createTicker, ticksDue } from '../../../src/app/ticker';
import { scatter } from '../../../src/core/random';

/** Ten seconds of frames, whose times are off by up to a millisecond and coarsened as browsers do. */
const ticksOfEachFrame = (hertz, speed = 1) => {
  const ticker = createTicker();
  const timeOf = (frame) => Math.round(((frame * 1000) / hertz + scatter(hertz, frame) * 2 - 1) * 10) / 10;
  return Array.from({ length: hertz * 10 }, (_, frame) => ticksDue(ticker, timeOf(frame + 1) - timeOf(frame), speed));
};
const sum = (numbers) => numbers.reduce((total, number) => total + number);

describe('the ticker', () => {
  it.each([30, 60, 90, 120, 144])('plays 600 ticks in ten seconds at %i Hz', (hertz) => {
    expect(sum(ticksOfEachFrame(hertz))).toBe(600);
  });

  it('plays exactly one tick in each frame of a jittery 60 Hz screen', () => {
    expect(new Set(ticksOfEachFrame(60))).toEqual(new Set([1]));
  });

  it('plays half as many at half speed', () => {
    expect(sum(ticksOfEachFrame(60, 0.5))).toBe(300);
  });

  it('drops a stall, and does not race after it', () => {
    const ticker = createTicker();
    expect([5000, 1000 / 60, 1000 / 60].map((time) => ticksDue(ticker, time, 1))).toEqual([3, 1, 1]);
  });
});
