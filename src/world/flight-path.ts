/** Where enemies on paths are, and will be. */
import { ruleOf, setRule } from '../core/catalogue';
import { clamp, smoothstep } from '../core/maths';
import { locateOnPath, MovingPoint, type Point } from '../core/path';
import type { Enemy, Path } from '../core/rules/enemies';
import { seconds, type Ticks } from '../core/time';
import { kindOf } from './lookups';
import type { World } from './world';

/** Ticks taken to ease across to a new path. */
const SLIP_TICKS = 70;

/** How long before it enters from beside or behind the ship an enemy is pointed out. */
export const ENTRY_WARNING: Ticks = seconds(1.25);

/** Land and sea units ride on the ground, except for bosses, which keep pace with the ship. */
export const ridesGround = ({ layer, phases }: Enemy): boolean => layer !== 'air' && phases.length === 0;

/** Measures a path from the ship, or from as near to it as keeps the whole path in the field. */
const anchorAtShip = ({ players, rules: { field }, Flight, Position }: World, id: number, path: Path): void => {
  let reachX = 0;
  let reachY = 0;
  for (let index = 0; index < path.waypoints.length; index++) {
    reachX = Math.max(reachX, Math.abs(path.waypoints[index].x));
    reachY = Math.max(reachY, Math.abs(path.waypoints[index].y));
  }
  Flight.anchorX[id] = clamp(Position.x[players.first], reachX, field.width - reachX);
  Flight.anchorY[id] = clamp(Position.y[players.first], reachY, field.height - reachY);
};

/** Puts an enemy on a path from wherever it is now. */
export const beginPath = (world: World, id: number, path: Path): void => {
  const { catalogue, Flight, Position } = world;
  const start = path.waypoints[0];
  setRule(catalogue, Flight.path, id, path);
  Flight.age[id] = 0;
  Flight.anchorX[id] = Flight.lane[id];
  Flight.anchorY[id] = 0;
  if (path.aroundShip) anchorAtShip(world, id, path);
  Flight.slipX[id] = Position.x[id] - (Flight.anchorX[id] + start.x * Flight.hand[id]);
  Flight.slipY[id] = Position.y[id] - (Flight.anchorY[id] + start.y);
};

/** Writes where an enemy's path takes it, `ahead` ticks after its present age, into `point`. */
export const locateFlight = (world: World, id: number, ahead: Ticks, point: Point): void => {
  const { catalogue, progress, Flight } = world;
  const age = Math.max(0, Flight.age[id] + ahead);
  locateOnPath(ruleOf(catalogue, Flight.path, id), age, point);
  const slip = smoothstep(SLIP_TICKS, 0, age);
  point.x = Flight.anchorX[id] + point.x * Flight.hand[id] + Flight.slipX[id] * slip;
  point.y = Flight.anchorY[id] + point.y + Flight.slipY[id] * slip;
  if (ridesGround(kindOf(world, id))) point.y += progress.scroll * ahead;
};

const before = new MovingPoint();

/**
 * Whether an enemy's nose comes into the field by a side or the bottom, exactly `ahead` ticks from now.
 * If it does, `point` holds where its centre will be.
 */
export const entersByFlank = (world: World, id: number, ahead: Ticks, point: Point): boolean => {
  const { halfWidth, halfHeight, radius } = world.Collider;
  const { width, height } = world.rules.field;
  const reachX = width / 2 + halfWidth[id] + radius[id];
  const reachY = height / 2 + halfHeight[id] + radius[id];
  locateFlight(world, id, ahead - 1, before);
  if (Math.abs(before.x - width / 2) <= reachX && before.y - height / 2 <= reachY) return false;
  locateFlight(world, id, ahead, point);
  return Math.abs(point.x - width / 2) <= reachX && Math.abs(point.y - height / 2) <= reachY;
};
