/**
 * Finds which of a pool's colliders may be near another collider, 32 at a time and in the order of their ids.
 *
 * The field is cut into bands both ways. Each band has a set of those that reach it or any band before it, and
 * a set of those that reach it or any band after it. Whatever overlaps a box is in four sets that its edges name.
 */
import type { Pool } from './pool';
import type { World } from './world';

export interface Neighbourhood {
  /** Lists in `found` those of a pool that this one may have touched or grazed, with no survey, and gives their count. */
  readonly scan: (pool: Pool, id: number) => number;
  /** Files each of the pool's entities under all that it swept in the move just made. */
  readonly survey: (pool: Pool) => void;
  /** Lists in `found` the surveyed entities that this one may have touched or grazed, and gives their count. */
  readonly near: (id: number) => number;
  readonly found: Int32Array;
}

const BANDS = 32;
const BITS = 32;
/** The four families of sets, as offsets in bands. Two count their bands backwards, so that all four fill one way. */
const [LEFT, RIGHT, TOP, BOTTOM] = [0, BANDS, BANDS * 2, BANDS * 3];
const LAST = BANDS - 1;
const SETS = BANDS * 4;

/** The outermost bands go on for ever. */
const band = (place: number): number => (place < 0 ? 0 : place < LAST ? place | 0 : LAST);

export const createNeighbourhood = ({ rules, table, Position, Velocity, Collider }: World): Neighbourhood => {
  const { x, y } = Position;
  const { x: velocityX, y: velocityY } = Velocity;
  const { halfWidth, halfHeight, radius, halo } = Collider;
  const bandsPerX = BANDS / rules.field.width;
  const bandsPerY = BANDS / rules.field.height;
  /** For each 32 entities in turn, one word of every set. */
  const sets = new Int32Array(Math.ceil(table.width / BITS) * SETS);
  const found = new Int32Array(table.width);
  let first = 0;
  let used = 0;

  // The loop makes no call: after one, V8 would check every column again for each entity, at twice the cost.
  const scan = ({ first: start, end }: Pool, id: number): number => {
    const centreX = x[id];
    const centreY = y[id];
    const reachX = halfWidth[id] + radius[id] + halo[id] + Math.abs(velocityX[id]);
    const reachY = halfHeight[id] + radius[id] + halo[id] + Math.abs(velocityY[id]);
    let count = 0;
    for (let other = start; other < end; other++) {
      if (Math.abs(y[other] - centreY) > reachY + halfHeight[other] + radius[other] + Math.abs(velocityY[other]))
        continue;
      if (Math.abs(x[other] - centreX) > reachX + halfWidth[other] + radius[other] + Math.abs(velocityX[other]))
        continue;
      found[count++] = other;
    }
    return count;
  };

  const survey = (pool: Pool): void => {
    const count = pool.end - pool.first;
    first = pool.first;
    used = Math.ceil(count / BITS) * SETS;
    sets.fill(0, 0, used);
    for (let index = 0, id = first; index < count; index++, id++) {
      const reachX = halfWidth[id] + radius[id] + Math.abs(velocityX[id]);
      const reachY = halfHeight[id] + radius[id] + Math.abs(velocityY[id]);
      const word = (index >> 5) * SETS;
      const bit = 1 << index;
      sets[word + LEFT + band((x[id] - reachX) * bandsPerX)] |= bit;
      sets[word + RIGHT + LAST - band((x[id] + reachX) * bandsPerX)] |= bit;
      sets[word + TOP + band((y[id] - reachY) * bandsPerY)] |= bit;
      sets[word + BOTTOM + LAST - band((y[id] + reachY) * bandsPerY)] |= bit;
    }
    for (let start = 0, end = used; start < end; start += BANDS) {
      for (let at = start, members = 0; at < start + BANDS; at++) sets[at] = members |= sets[at];
    }
  };

  const near = (id: number): number => {
    const reachX = halfWidth[id] + radius[id] + halo[id] + Math.abs(velocityX[id]);
    const reachY = halfHeight[id] + radius[id] + halo[id] + Math.abs(velocityY[id]);
    const left = LEFT + band((x[id] + reachX) * bandsPerX);
    const right = RIGHT + LAST - band((x[id] - reachX) * bandsPerX);
    const top = TOP + band((y[id] + reachY) * bandsPerY);
    const bottom = BOTTOM + LAST - band((y[id] - reachY) * bandsPerY);
    let count = 0;
    for (let word = 0, end = used, base = first; word < end; word += SETS, base += BITS) {
      let members = sets[word + left] & sets[word + right] & sets[word + top] & sets[word + bottom];
      for (; members !== 0; members &= members - 1) found[count++] = base + BITS - 1 - Math.clz32(members & -members);
    }
    return count;
  };

  return { scan, survey, near, found };
};
