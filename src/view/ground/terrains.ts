import type { Terrain } from './terrain';
import { arena } from './terrains/arena';
import { canyon } from './terrains/canyon';
import { elevator } from './terrains/elevator';
import { glacier } from './terrains/glacier';
import { harbour } from './terrains/harbour';
import { islands } from './terrains/islands';
import { storm } from './terrains/storm';

/** By the name of the stage. The arena is the ball games' court. */
export const terrains: Readonly<Record<string, Terrain>> = {
  arena,
  islands,
  canyon,
  harbour,
  glacier,
  storm,
  elevator,
};
