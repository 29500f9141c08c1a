import { expect, test } from 'vitest';
import { addDanger, createTrial, HIT_COST } from '../../../src/pilot/danger';
import { blankRaySighting, createRay, forecastRay } from '../../../src/pilot/rays';

/** The cost of a dash up and to the right, through (x, 0), where a beam lies from (0, 0) to (100, 0). */
const costOfDash = (x: number) => {
  const ray = createRay(9);
  const still = { x: 0, y: 0, velocityX: 0, velocityY: 0, turn: 0 };
  const fence = { ...still, angle: Math.PI / 2, length: 100, width: 6, endWidth: 6, hurts: true };
  forecastRay({ ...blankRaySighting(), ...fence }, 0, ray);
  const flight = { x: x - 30, y: 30, velocityX: 7, velocityY: -7, from: 0, to: 9 };
  const trial = { ...createTrial(), ...flight, fade: 0, cost: 0, limit: Infinity };
  addDanger(trial, { list: [], count: 0, rays: [ray], rayCount: 1, girth: 4 });
  return trial.cost;
};

test('a dash through the end of a short beam is a hit, though it finishes clear of it', () => {
  expect(costOfDash(95)).toBeGreaterThan(HIT_COST);
});

test('a dash past the end of a short beam is free, though it finishes above it', () => {
  expect(costOfDash(-28)).toBe(0);
});
