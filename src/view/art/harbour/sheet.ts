import { painting, type Sheet } from '../art';
import { clouds } from '../clouds';
import { bell } from '../ink';
import { enemies as islandEnemies } from '../islands/enemies';
import { ARC_LIGHT, enemies } from './enemies';
import { props } from './props';
import { sovereign } from './sovereign';

const glare = painting(
  80,
  56,
  (ink, x, y) => ink.shine(ARC_LIGHT, bell(Math.hypot(x, y), 28) * 0.3 + bell(x, 40) * bell(y, 2.4) * 0.4),
  { detail: 0.5, isUpright: true },
);

export const harbour: Sheet = {
  ...props,
  ...clouds(0x1a2032, 0x6a5a58),
  ...enemies,
  courier: islandEnemies.courier,
  'harbour-glare': glare,
  ...sovereign,
};
