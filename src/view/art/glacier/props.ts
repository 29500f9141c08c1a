/** What stands on the ice. It is darker than any craft, so that nothing here looks like a target. */
import { scatter } from '../../../core/random';
import { model, type Sheet } from '../art';
import { oval, polygon, rectangle, rounded, strip, symmetric } from '../outlines';
import { WINDOW } from '../palette';
import { around, hole, lamp, matte, metal, mirrored, moved, paint, seam, times } from '../solids';

const SNOW = 0x506a88;
const PAINTWORK = 0x7c8896;
const PLANKS = 0x47423e;
const TAR = 0x1a1f28;
const OXIDE = 0x84402c;

/** Four funnels, one of them fallen, and a broken back. Ice has piled up along her sides. */
const liner = model([
  ...times(56, (index) => {
    const y = index * 5.6 - 156;
    const x = (index % 2 ? 1 : -1) * (33 - (y / 32) ** 2 + scatter(1, index) * 5);
    return matte(polygon(x, y, 4 + scatter(2, index) * 6, 4 + (index % 2), index), 0, 3, SNOW);
  }),
  ...mirrored([
    matte(rounded(symmetric([0, -164, 24, -156, 31, -80, 31, 80, 18, 138, 0, 176, 0, 176])), 3, 2, TAR),
    matte(rounded(symmetric([0, -159, 21, -152, 27, -80, 27, 80, 15, 135, 0, 168, 0, 168])), 4, 0.5, PLANKS),
    ...times(4, (index) => matte(rectangle(0, index < 2 ? 106 + index * 20 : -78 - index * 20, 13, 11), 5, 1, TAR)),
    matte(rectangle(0, -4, 46, 196, 7), 7, 1.2, PAINTWORK),
    matte(rectangle(0, -4, 39, 186, 5), 8, 0.4, PLANKS),
    matte(rectangle(0, -4, 25, 170, 4), 10, 1, PAINTWORK),
    matte(rectangle(0, 85, 60, 8, 2), 11, 1, PAINTWORK),
    ...times(11, (index) => matte(oval(21, -88 + index * 15.4, 2.6, 6), 10, 2, 0x87837a)),
    ...times(4, (index) => matte(rectangle(0, -82 + index * 38, 12, 7), 11, 2, 0x24404e)),
    ...seam(0, 160, 16, 116),
  ]),
  ...times(3, (index) =>
    moved(0, 52 - index * 38 - (index >> 1) * 38, 0, [
      matte(oval(0, 0, 9, 12), 17, 2, OXIDE),
      matte(oval(0, 0, 6, 9), 14, 0.5, 0x0a0c10),
    ]),
  ),
  hole([-34, -32, -12, -38, -4, -31, 12, -40, 36, -34, 36, -28, 13, -33, -3, -23, -13, -31, -34, -22]),
  matte(strip(6, -20, 52, -8, 17), 11, 8, OXIDE),
  paint(strip(45, -10, 53, -8, 17), TAR),
  matte(strip(0, 116, -44, 138, 1.6), 9, 0.8, PAINTWORK),
  ...times(40, (index) => {
    const y = index * 7.4 - 146;
    return paint(oval((y / 36) ** 2 - 27 + scatter(3, index) * 8, y, 2 + scatter(4, index) * 7, 8), SNOW);
  }),
  lamp(oval(12, 86, 1.4), 13, 3, WINDOW),
]);

const pad = model([
  matte(polygon(0, 0, 27, 6), 0, 2, 0x46505e),
  ...around(6, [lamp(oval(0, 23, 0.9), 1, 3, WINDOW)]),
  matte(oval(0, 0, 13), -1, 0.6, TAR),
]);

/** Huts on a corridor, fuel tanks and a radome. */
const camp = model([
  matte(rectangle(0, 0, 84, 4), 0, 2, PAINTWORK),
  ...times(6, (index) =>
    moved((index >> 1) * 19 - 32, index % 2 ? 13 : -13, 0, [
      lamp(rectangle(0, 0, 14, 3), 0, 8, WINDOW),
      matte(rectangle(0, 0, 12, 22, 1), 1, 6, index % 3 ? OXIDE : 0x46505e),
    ]),
  ),
  ...times(3, (index) => metal(oval(22 + index * 10, 25, 4.4), 1, 2, 0x46505e)),
  ...moved(38, -2, 0, [
    matte(polygon(0, 0, 16, 12), 2, 15, PAINTWORK),
    ...around(6, seam(0, 0, 0, 9, 8, 13, 8, 4.5, 0, 9)),
  ]),
]);

export const props: Sheet = { 'frozen-liner': liner, 'radar-pad': pad, 'polar-camp': camp };
