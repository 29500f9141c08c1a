import { NO_CONTACT, sweep } from '../core/sweep';
import type { World } from './world';

/** Who touched whom in this tick, earliest first. */
export interface Contacts {
  count: number;
  readonly attacker: Int32Array;
  /** The attacker's pool, as an index into the world's pools. */
  readonly pool: Int32Array;
  readonly target: Int32Array;
  /** When in the tick, from 0 to 1; NO_CONTACT for a graze. */
  readonly time: Float64Array;
}

export const createContacts = (capacity: number): Contacts => ({
  count: 0,
  attacker: new Int32Array(capacity),
  pool: new Int32Array(capacity),
  target: new Int32Array(capacity),
  time: new Float64Array(capacity),
});

/** A full list drops its latest contact. */
export const addContact = (contacts: Contacts, attacker: number, pool: number, target: number, time: number): void => {
  let slot = contacts.count;
  for (; slot > 0 && contacts.time[slot - 1] > time; slot--) {
    contacts.attacker[slot] = contacts.attacker[slot - 1];
    contacts.pool[slot] = contacts.pool[slot - 1];
    contacts.target[slot] = contacts.target[slot - 1];
    contacts.time[slot] = contacts.time[slot - 1];
  }
  contacts.attacker[slot] = attacker;
  contacts.pool[slot] = pool;
  contacts.target[slot] = target;
  contacts.time[slot] = time;
  contacts.count = Math.min(contacts.count + 1, contacts.time.length - 1);
};

/** Holds the last sweep's answer. A function that is too long to be inlined would box a fraction to return it. */
const swept = new Float64Array(1);

const sweepPair = ({ Position, Velocity, Collider }: World, a: number, b: number, margin: number): void => {
  const dx = Velocity.x[a] - Velocity.x[b];
  const dy = Velocity.y[a] - Velocity.y[b];
  swept[0] = sweep(
    Position.x[a] - Position.x[b] - dx,
    Position.y[a] - Position.y[b] - dy,
    dx,
    dy,
    Collider.halfWidth[a] + Collider.halfWidth[b],
    Collider.halfHeight[a] + Collider.halfHeight[b],
    Collider.radius[a] + Collider.radius[b] + margin,
  );
};

/** When in the move just made two colliders first came within `margin` of each other, or NO_CONTACT. */
export const contactTime = (world: World, a: number, b: number, margin: number): number => {
  sweepPair(world, a, b, margin);
  return swept[0];
};

export const touched = (world: World, a: number, b: number, margin: number): boolean =>
  contactTime(world, a, b, margin) !== NO_CONTACT;
