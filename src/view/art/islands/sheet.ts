import { painting, type Sheet } from '../art';
import { clouds } from '../clouds';
import { bell } from '../ink';
import { albatross } from './albatross';
import { enemies } from './enemies';
import { props } from './props';

const lighthouseBeam = painting(
  70,
  340,
  (ink, x, y) => ink.shine(0xffe2a6, bell(x, 3 + Math.abs(y) * 0.19) * bell(y, 170) * 0.34),
  { detail: 0.4 },
);

export const islands: Sheet = {
  ...props,
  ...clouds(0x5f7cab, 0xf6e6dc),
  ...enemies,
  ...albatross,
  'lighthouse-beam': lighthouseBeam,
};
