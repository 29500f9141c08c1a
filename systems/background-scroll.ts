import type { System } from '../src/world/space';
import type { World } from '../src/world/world';

/** Rolls the ground on at its present speed. */
export const backgroundScroll: System<World> = ({ progress }) => {
  return () => {
    progress.distance += progress.scroll;
  };
};
