/** A boss that flies around the ship comes at it from beside and behind, so its way is marked out ahead of it. */
import { ruleOf } from '../../core/catalogue';
import { lookId } from '../../core/looks';
import { smoothstep } from '../../core/maths';
import { durationOf, MovingPoint } from '../../core/path';
import { seconds } from '../../core/time';
import { locateFlight } from '../../world/flight-path';
import { findBoss } from '../../world/lookups';
import { NONE } from '../../world/pool';
import type { World } from '../../world/world';
import { stamp, type Stamps } from '../stamps';

const MARK = lookId('flight-plan');
const TICKS_APART = 4;
const FORESIGHT = seconds(2.2);
/** Units between marks, below which it is as good as still. */
const LEAST_STEP = 6;

const here = new MovingPoint();
const next = new MovingPoint();

export const stampFlightPlan = (world: World, stamps: Stamps): void => {
  const { catalogue, Flight } = world;
  const boss = findBoss(world);
  if (boss === NONE || Flight.path[boss] === 0) return;
  const path = ruleOf(catalogue, Flight.path, boss);
  if (!path.aroundShip) return;
  const age = Flight.age[boss];
  const last = Math.min(FORESIGHT, durationOf(path) - age);
  // Marks belong to fixed ages of the path, so they stand still while it flies over them.
  for (let ahead = TICKS_APART - (age % TICKS_APART); ahead < last; ahead += TICKS_APART) {
    locateFlight(world, boss, ahead, here);
    locateFlight(world, boss, ahead + TICKS_APART, next);
    if (Math.abs(next.x - here.x) + Math.abs(next.y - here.y) < LEAST_STEP) continue;
    const index = stamp(stamps, MARK);
    stamps.x[index] = here.x;
    stamps.y[index] = here.y;
    stamps.angle[index] = Math.atan2(next.x - here.x, next.y - here.y);
    stamps.opacity[index] = smoothstep(FORESIGHT, FORESIGHT * 0.6, ahead) * 0.8;
  }
};
