import { setRule } from '../core/catalogue';
import type { Path } from '../core/rules/enemies';
import type { World } from './world';

/** Puts an enemy on a path from wherever it is now. */
export const beginPath = ({ catalogue, Flight, Position }: World, id: number, path: Path): void => {
  const start = path.waypoints[0];
  setRule(catalogue, Flight.path, id, path);
  Flight.age[id] = 0;
  Flight.slipX[id] = Position.x[id] - (Flight.anchorX[id] + start.x * Flight.hand[id]);
  Flight.slipY[id] = Position.y[id] - (Flight.anchorY[id] + start.y);
};
