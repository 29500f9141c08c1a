import fc from 'fast-check';
import { expect, it } from 'vitest';
import { BOMB, CONTINUE, FIRE, moveXOf, moveYOf, packCommand } from '../../../src/core/command';
import { cos, headingOf, sin, turnToward, wrapAngle } from '../../../src/core/maths';

/** Two turns each way in fine steps, every eighth of a turn exactly, and a day of a fast spin. */
const angles = [
  ...Array.from({ length: 25_001 }, (_, index) => (index - 12_500) / 1000),
  ...Array.from({ length: 33 }, (_, index) => ((index - 16) * Math.PI) / 4),
  ...Array.from({ length: 1000 }, (_, index) => index * 1000.1),
];

const worst = (errorAt: (angle: number) => number) => Math.max(...angles.map((angle) => Math.abs(errorAt(angle))));

it('sines and cosines are within 1e-7', () => {
  expect(worst((angle) => sin(angle) - Math.sin(angle))).toBeLessThan(1e-7);
  expect(worst((angle) => cos(angle) - Math.cos(angle))).toBeLessThan(1e-7);
});

it.each([1e-6, 1, 1e6])('the heading of a vector of length %d is within 1e-5', (size) => {
  const errorAt = (angle: number) => wrapAngle(headingOf(Math.sin(angle) * size, Math.cos(angle) * size) - angle);
  expect(worst(errorAt)).toBeLessThan(1e-5);
});

it('headings start straight down and go right', () => {
  const headings = [headingOf(0, 0), headingOf(0, 1), headingOf(1, 0), headingOf(0, -1), headingOf(-1, 0)];
  expect(headings).toEqual([0, 0, Math.PI / 2, Math.PI, -Math.PI / 2]);
});

it('a turn goes the short way round, and no further than it may', () => {
  expect(turnToward(3, -3, 0.1)).toBeCloseTo(3.1);
  expect(turnToward(3, -3, 1)).toBeCloseTo(2 * Math.PI - 3);
});

it('a command keeps any move to the nearest sixteenth, beside any buttons', () => {
  const move = fc.double({ min: -511, max: 511, noNaN: true });
  fc.assert(
    fc.property(move, move, fc.subarray([BOMB, FIRE, CONTINUE]), (x, y, pressed) => {
      const buttons = pressed.reduce((all, button) => all | button, 0);
      const command = packCommand(x, y, buttons);
      expect(Math.max(Math.abs(moveXOf(command) - x), Math.abs(moveYOf(command) - y))).toBeLessThanOrEqual(1 / 32);
      expect(command & (BOMB | FIRE | CONTINUE)).toBe(buttons);
    }),
  );
});

it('a move too long for a command keeps its direction on each axis', () => {
  const command = packCommand(5000, -5000, 0);
  expect([moveXOf(command), moveYOf(command)]).toEqual([511.9375, -511.9375]);
});
