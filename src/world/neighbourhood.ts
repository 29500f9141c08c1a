/**
 * Finds which of a pool's colliders may be near another collider, 32 at a time and in the order of their ids.
 *
 * The field is cut into bands both ways, and each band has a set of those whose centres lie before it.
 * So two sets tell what lies between any two bands, and four tell what lies in a box.
 */
import type { Pool } from './pool';
import type { World } from './world';

export interface Neighbourhood {
  /** Lists in `found` those of a pool that this one may have touched or grazed, with no survey, and gives their count. */
  readonly scan: (pool: Pool, id: number) => number;
  /** Files each of the pool's entities where the move just made has left it. */
  readonly survey: (pool: Pool) => void;
  /** Lists in `found` the surveyed entities that this one may have touched or grazed, and gives their count. */
  readonly near: (id: number) => number;
  readonly found: Int32Array;
}

const BANDS = 32;
const BITS = 32;
/** Each way has one more set, of all. The sets for y follow those for x. */
const DOWN = BANDS + 1;
const SETS = DOWN * 2;
/** In units. Rounding must not lose a pair that only just touch. */
const SLACK = 0.01;

/** The outermost bands go on for ever. */
const band = (place: number): number => (place < 0 ? 0 : place < BANDS - 1 ? place | 0 : BANDS - 1);

export const createNeighbourhood = ({ rules, table, Position, Velocity, Collider }: World): Neighbourhood => {
  const { x, y } = Position;
  const { x: velocityX, y: velocityY } = Velocity;
  const { bound, halo } = Collider;
  const bandsPerX = BANDS / rules.field.width;
  const bandsPerY = BANDS / rules.field.height;
  /** For each 32 entities in turn, one word of every set. */
  const sets = new Int32Array(Math.ceil(table.width / BITS) * SETS);
  /** How far from its centre each surveyed entity swept. No entity has id 0, so that holds the most of them. */
  const reaches = new Float32Array(table.width);
  const found = new Int32Array(table.width);
  let first = 0;
  let used = 0;

  // The loop makes no call: after one, V8 would check every column again for each entity, at twice the cost.
  const scan = ({ first: start, end }: Pool, id: number): number => {
    const centreX = x[id];
    const centreY = y[id];
    const reachX = bound[id] + halo[id] + Math.abs(velocityX[id]) + SLACK;
    const reachY = bound[id] + halo[id] + Math.abs(velocityY[id]) + SLACK;
    let count = 0;
    for (let other = start; other < end; other++) {
      if (Math.abs(y[other] - centreY) > reachY + bound[other] + Math.abs(velocityY[other])) continue;
      if (Math.abs(x[other] - centreX) > reachX + bound[other] + Math.abs(velocityX[other])) continue;
      found[count++] = other;
    }
    return count;
  };

  const survey = (pool: Pool): void => {
    const count = pool.end - pool.first;
    first = pool.first;
    used = Math.ceil(count / BITS) * SETS;
    sets.fill(0, 0, used);
    let most = 0;
    for (let index = 0, id = first; index < count; index++, id++) {
      const reach = (reaches[id] = bound[id] + Math.abs(velocityX[id]) + Math.abs(velocityY[id]));
      if (reach > most) most = reach;
      const word = (index >> 5) * SETS + 1;
      sets[word + band(x[id] * bandsPerX)] |= 1 << index;
      sets[word + DOWN + band(y[id] * bandsPerY)] |= 1 << index;
    }
    reaches[0] = most;
    for (let start = 0, end = used; start < end; start += DOWN) {
      for (let at = start, members = 0; at < start + DOWN; at++) sets[at] = members |= sets[at];
    }
  };

  // No branch here could be predicted, so each entity is written down first, and then counted or not.
  const near = (id: number): number => {
    const centreX = x[id];
    const centreY = y[id];
    const reach = bound[id] + halo[id] + Math.abs(velocityX[id]) + Math.abs(velocityY[id]) + SLACK;
    const range = reach + reaches[0];
    const left = band((centreX - range) * bandsPerX);
    const right = band((centreX + range) * bandsPerX) + 1;
    const top = DOWN + band((centreY - range) * bandsPerY);
    const bottom = DOWN + band((centreY + range) * bandsPerY) + 1;
    let boxed = 0;
    for (let word = 0, end = used, last = first + BITS - 1; word < end; word += SETS, last += BITS) {
      let members = (sets[word + left] ^ sets[word + right]) & (sets[word + top] ^ sets[word + bottom]);
      do {
        found[boxed] = last - Math.clz32(members & -members);
        boxed += Number(members !== 0);
        members &= members - 1;
      } while (members !== 0);
    }
    let count = 0;
    for (let index = 0; index < boxed; index++) {
      const other = (found[count] = found[index]);
      const apartX = x[other] - centreX;
      const apartY = y[other] - centreY;
      const both = reach + reaches[other];
      count += Number(apartX * apartX + apartY * apartY <= both * both);
    }
    return count;
  };

  return { scan, survey, near, found };
};
