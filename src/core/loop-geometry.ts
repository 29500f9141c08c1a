/** The shapes that a trail makes. A trail is the points `oldest ≤ index ≤ newest` of two columns. */
import { clamp, closestApproachSquared, length } from './maths';
import type { LoopRules } from './rules/ruleset';

export interface Points {
  readonly x: Float32Array;
  readonly y: Float32Array;
}

export const NO_LOOP = -1;

/** The point that starts the largest loop that the trail's newest point closes, or NO_LOOP. */
export const findLoop = ({ x, y }: Points, oldest: number, newest: number, rules: LoopRules): number => {
  let start = NO_LOOP;
  let largest = rules.leastArea;
  let travelled = 0;
  let doubleArea = 0;
  for (let index = newest - 1; index >= oldest; index--) {
    // Measured from the newest point, the chord that closes the loop adds nothing to the shoelace sum.
    const fromX = x[index] - x[newest];
    const fromY = y[index] - y[newest];
    const stepX = x[index + 1] - x[index];
    const stepY = y[index + 1] - y[index];
    travelled += length(stepX, stepY);
    doubleArea += fromX * stepY - fromY * stepX;
    const area = Math.abs(doubleArea) / 2;
    if (area < largest) continue;
    const snap = clamp(travelled * rules.snapShare, rules.leastSnap, rules.mostSnap);
    if (closestApproachSquared(fromX, fromY, stepX, stepY) > snap * snap) continue;
    const perimeter = travelled + length(fromX, fromY);
    if (4 * Math.PI * area < rules.leastRoundness * perimeter * perimeter) continue;
    largest = area;
    start = index;
  }
  return start;
};

/** Whether the point `subject` of the same columns is inside the loop, or within `reach` of its edge. */
export const loopCatches = (
  { x, y }: Points,
  start: number,
  newest: number,
  subject: number,
  reach: number,
): boolean => {
  let winding = 0;
  for (let index = start, before = newest; index <= newest; before = index++) {
    const fromY = y[before] - y[subject];
    const toY = y[index] - y[subject];
    // Most edges lie wholly above or below, where they neither wind nor come near.
    if (fromY > reach ? toY > reach : fromY < -reach && toY < -reach) continue;
    const fromX = x[before] - x[subject];
    const toX = x[index] - x[subject];
    if (closestApproachSquared(fromX, fromY, toX - fromX, toY - fromY) <= reach * reach) return true;
    const side = fromX * toY - fromY * toX;
    if (fromY <= 0 && toY > 0 && side > 0) winding++;
    if (fromY > 0 && toY <= 0 && side < 0) winding--;
  }
  return winding !== 0;
};
