import { model, painting, type Sheet } from '../art';
import { clouds } from '../clouds';
import { bell } from '../ink';
import { enemies as islanders } from '../islands/enemies';
import { grille } from '../kit';
import { fractal } from '../noise';
import { oval, polygon, rectangle, strip } from '../outlines';
import { WINDOW } from '../palette';
import { around, lamp, matte, times } from '../solids';
import { enemies } from './enemies';
import { juggernaut } from './juggernaut';
import { scorpion } from './scorpion';

/** What is built here is darker than any craft, so that none of it looks like a target. */
const TIMBER = 0x54402f;
const TIN = 0x55524c;

const pit = model([
  matte(oval(0, 0, 18), 0, 0.5, 0x261c18),
  ...around(13, [matte(rectangle(0, 19, 9, 5, 1.6), 1, 2.4, 0x75603f)]),
]);

/** A platform, two sheds and a water tower. */
const halt = model([
  matte(rectangle(-9, 0, 9, 62), 0, 0.5, TIMBER),
  ...times(2, (index) => [
    lamp(rectangle(-5, index * 22 - 2, 3, 2), 0, 3, WINDOW),
    matte(rectangle(4, index * 22 - 2, 15, 19), 2, 7, index ? 0x6a3a28 : TIN),
    ...grille(4, index * 22 - 2, 14, 6, 3),
  ]),
  matte(polygon(4, -23, 8, 10), 6, 8, TIN),
]);

/** A drilling tower, from straight above. */
const derrick = model([
  matte(rectangle(0, 0, 20, 20), 0, 0.5, 0x261c18),
  matte(oval(18, 6, 6), 1, 3, TIN),
  ...around(4, [
    ...times(3, (index) => matte(rectangle(0, 11 - index * 3, 22 - index * 6, 1), 1 + index * 4, 0.5, TIMBER)),
    matte(strip(12, 12, 2, 2, 1.6), 10, 0.8, TIN),
  ]),
  matte(rectangle(0, 0, 6, 6), 14, 1, 0x6a3a28),
]);

/** Raised by wheels. */
const dust = painting(
  30,
  70,
  (ink, x, y) => ink.cover(0xb98c62, bell(Math.hypot(x / 15, y / 35), 1) * fractal(x / 4, y / 9, 3) * 0.6),
  { detail: 0.7 },
);

export const canyon: Sheet = {
  'canyon-dust': dust,
  'canyon-pit': pit,
  'canyon-halt': halt,
  'canyon-derrick': derrick,
  ...clouds(0x6a4a3c, 0xe8b484),
  courier: islanders.courier,
  ...enemies,
  ...scorpion,
  ...juggernaut,
};
