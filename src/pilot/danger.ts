/** Judges a stretch of the ship's flight by how closely each threat would pass. */
import type { Stretch, Threats } from './threats';

/** A plan being judged, one stretch at a time. */
export interface Trial extends Stretch {
  /** How much less a pass matters for each tick that it lies ahead: what comes later, a later plan can still dodge. */
  fade: number;
  /** So far. Judging stops once it reaches `limit`. */
  cost: number;
  limit: number;
}

export const HIT_COST = 4000;
const CLOSE_COST = 260;

export const createTrial = (): Trial => ({
  x: 0.5,
  y: 0.5,
  velocityX: 0.5,
  velocityY: 0.5,
  from: 0.5,
  to: 0.5,
  fade: 0.5,
  cost: 0.5,
  limit: 0.5,
});

/** Adds the danger of the trial's stretch to its cost. */
export const addDanger = (trial: Trial, { list, count }: Threats): void => {
  const { x, y, velocityX, velocityY, from, to, fade, limit } = trial;
  let { cost } = trial;
  for (let index = 0; index < count && cost < limit; index++) {
    const threat = list[index];
    const first = threat.from > from ? threat.from : from;
    const last = threat.to < to ? threat.to : to;
    if (first >= last) continue;
    const offsetX = threat.x - x;
    const offsetY = threat.y - y;
    const closingX = threat.velocityX - velocityX;
    const closingY = threat.velocityY - velocityY;
    const nearest = -(offsetX * closingX + offsetY * closingY) / (closingX * closingX + closingY * closingY + 1e-9);
    const tick = nearest < first ? first : nearest > last ? last : nearest;
    const missX = offsetX + closingX * tick;
    const missY = offsetY + closingY * tick;
    const { reach, room } = threat;
    const missSquared = missX * missX + missY * missY;
    if (missSquared >= (reach + room) * (reach + room)) continue;
    const closeness = 1 - (Math.sqrt(missSquared) - reach) / room;
    cost += ((CLOSE_COST * closeness * closeness + (closeness > 1 ? HIT_COST : 0)) * threat.weight) / (1 + tick * fade);
  }
  trial.cost = cost;
};
