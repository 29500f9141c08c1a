import type { Terrain } from './terrain';
import { islands } from './terrains/islands';

/** By the name of the stage. */
export const terrains: Readonly<Record<string, Terrain>> = {
  islands,
};
