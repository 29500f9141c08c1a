/** Judges a stretch of the ship's flight by how closely each threat would pass. */
import type { Ray } from './rays';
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
/** Against a ray, the ship's flight is judged in steps of this many ticks. */
const RAY_STEP = 9;
const RAY_ROOM = 16;
/** More room, per unit from its origin, for a beam that turns, or that may once it is lit. */
const SWEEP_ROOM = 0.16;
/** Being seen by a searchlight only brings more fire. */
const SEARCHLIGHT_WEIGHT = 0.01;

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

/** Adds the cost of the stretch's worst moment, taken as the ray sees it: so far across it, and so far along. */
const addRayDanger = (trial: Trial, ray: Ray, { girth }: Threats): void => {
  const { length, width, endWidth, turn, isWarning, hurts } = ray.seen;
  const first = Math.max(Math.floor(trial.from), ray.from);
  const last = Math.min(Math.ceil(trial.to), ray.x.length - 1);
  if (first > last) return;
  const spread = hurts && (isWarning || turn !== 0) ? SWEEP_ROOM : 0;
  let worst = 0;
  let wasAcross = 0;
  let wasAlong = 0;
  for (let step = first; step < last + RAY_STEP; step += RAY_STEP) {
    const tick = Math.min(step, last);
    const flown = Math.min(Math.max(tick, trial.from), trial.to);
    const offsetX = trial.x + trial.velocityX * flown - ray.x[tick];
    const offsetY = trial.y + trial.velocityY * flown - ray.y[tick];
    const across = offsetX * ray.alongY[tick] - offsetY * ray.alongX[tick];
    const nowAlong = offsetX * ray.alongX[tick] + offsetY * ray.alongY[tick];
    // A step that crosses the ray's line is judged where it crosses, or it could cut through a short beam's end.
    const crosses = across * wasAcross < 0;
    const along = crosses ? nowAlong + ((wasAlong - nowAlong) * across) / (across - wasAcross) : nowAlong;
    const within = Math.min(Math.max(along, 0), length);
    const beside = crosses ? 0 : Math.abs(across);
    wasAcross = across;
    wasAlong = nowAlong;
    const halfWidth = (width + ((endWidth - width) * within) / length) / 2;
    const clearance = Math.max(beside - halfWidth, Math.abs(along - within) || -halfWidth) - girth;
    const closeness = 1 - clearance / (RAY_ROOM + within * spread);
    if (closeness <= 0) continue;
    const cost = CLOSE_COST * closeness * closeness + (closeness > 1 ? HIT_COST : 0);
    worst = Math.max(worst, cost / (1 + tick * trial.fade));
  }
  trial.cost += hurts ? worst : worst * SEARCHLIGHT_WEIGHT;
};

/** Adds the danger of the trial's stretch to its cost. */
export const addDanger = (trial: Trial, threats: Threats): void => {
  const { list, count, rays, rayCount } = threats;
  for (let index = 0; index < rayCount && trial.cost < trial.limit; index++) addRayDanger(trial, rays[index], threats);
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
