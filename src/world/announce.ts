import type { Happening } from '../core/events';
import type { World } from './world';

/** Appends an event where an entity stands. Returns its index, for a caller that knows a better place. */
export const announce = ({ events, Position, Sprite }: World, type: Happening, id: number, value: number): number => {
  const index = events.count;
  events.count = Math.min(index + 1, events.type.length);
  events.type[index] = type;
  events.x[index] = Position.x[id];
  events.y[index] = Position.y[id];
  events.value[index] = value;
  events.look[index] = Sprite.look[id];
  events.angle[index] = Sprite.angle[id];
  return index;
};
