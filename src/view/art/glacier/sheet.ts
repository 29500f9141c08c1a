import { TAU } from '../../../core/maths';
import { painting, type Outline, type Sheet } from '../art';
import { clouds } from '../clouds';
import { bullet } from '../common/bullets';
import { bell } from '../ink';
import { enemies as islandEnemies } from '../islands/enemies';
import { symmetric } from '../outlines';
import { EMBER, PINK, VIOLET } from '../palette';
import { enemies } from './enemies';
import { props } from './props';
import { rookery } from './rookery';

/** A star of six points. */
const flake = (radius: number): Outline =>
  Array.from({ length: 12 }, (_, index) => {
    const reach = index % 2 ? radius * 0.52 : radius;
    return [Math.sin((index * TAU) / 12) * reach, Math.cos((index * TAU) / 12) * reach];
  }).flat();

/** Rings that close in on a tripped mine. */
const alarm = painting(
  64,
  64,
  (ink, x, y, time) => ink.shine(EMBER, bell(Math.hypot(x, y) - 29 + time * 16, 2.6) * (0.4 + time)),
  { detail: 0.5, frames: 6, period: 24 },
);

/** Small and dim, so that it is never taken for a bullet. */
const snow = painting(4, 4, (ink, x, y) => ink.cover(0xb4c8e0, bell(Math.hypot(x, y), 2) * 0.55), {
  pop: 0.1,
  fadesFrom: 0.6,
});

export const glacier: Sheet = {
  ...clouds(0x22344e, 0x6c8ca4),
  snow,
  ...enemies,
  courier: islandEnemies.courier,
  'urchin-alarm': alarm,
  'ice-splinter': bullet(symmetric([0, -8.5, 4, 1, 0, 8.5]), PINK, 1.7),
  'ice-flake': bullet(flake(7.4), PINK, 1.6),
  'ice-violet-flake': bullet(flake(7.4), VIOLET, 1.6),
  'ice-great-flake': bullet(flake(13.5), PINK, 3.4),
  ...props,
  ...rookery,
};
