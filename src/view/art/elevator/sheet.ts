import { painting, type Outline, type Sheet } from '../art';
import { enemies as canyon } from '../canyon/enemies';
import { clouds } from '../clouds';
import { bullet } from '../common/bullets';
import { glacier } from '../glacier/sheet';
import { enemies as harbour } from '../harbour/enemies';
import { bell } from '../ink';
import { enemies as islands } from '../islands/enemies';
import { rounded, symmetric } from '../outlines';
import { PINK, VIOLET } from '../palette';
import { enemies as storm } from '../storm/enemies';
import { corona } from './corona';
import { enemies } from './enemies';

const STAR: Outline = symmetric([0, -7.6, 2.6, -2.6, 7.6, 0, 2.6, 2.6, 0, 7.6]);
const PETAL: Outline = rounded(symmetric([0, -10, 5, 1, 0, 9]));

const borrowed = (sheet: Sheet, ...looks: string[]): Sheet =>
  Object.fromEntries(looks.map((look) => [look, sheet[look]]));

const dust = painting(3, 18, (ink, x, y) => ink.shine(0x9db0cc, bell(x, 0.9) * bell(y, 9) * 0.3), {
  fadesFrom: 0.5,
  pop: 0.1,
});

export const elevator: Sheet = {
  ...clouds(0x141c30, 0x56688c),
  'space-dust': dust,
  star: bullet(STAR, PINK, 1.9),
  'violet-star': bullet(STAR, VIOLET, 1.9),
  petal: bullet(PETAL, PINK, 1.8),
  'violet-petal': bullet(PETAL, VIOLET, 1.8),
  ...enemies,
  ...borrowed(islands, 'hornet', 'courier'),
  ...borrowed(canyon, 'gun-wagon', 'mortar'),
  ...borrowed(harbour, 'vampire', 'harbour-missile'),
  ...borrowed(glacier, 'auk', 'urchin', 'urchin-tripped', 'urchin-alarm', 'ice-splinter'),
  ...borrowed(storm, 'arclight'),
  ...corona,
};
