import type { Terrain } from './terrain';
import { canyon } from './terrains/canyon';
import { glacier } from './terrains/glacier';
import { harbour } from './terrains/harbour';
import { islands } from './terrains/islands';
import { storm } from './terrains/storm';

/** By the name of the stage. */
export const terrains: Readonly<Record<string, Terrain>> = {
  islands,
  canyon,
  harbour,
  glacier,
  storm,
};
