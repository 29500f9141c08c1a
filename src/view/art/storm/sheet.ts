import { smoothstep } from '../../../core/maths';
import { model, painting, type Colour, type Painting, type Sheet } from '../art';
import { clouds } from '../clouds';
import { bullet } from '../common/bullets';
import { bell } from '../ink';
import { enemies as islanders } from '../islands/enemies';
import { fitting } from '../kit';
import { fractal } from '../noise';
import { oval, polygon, rectangle, rounded, strip, symmetric } from '../outlines';
import { PINK, WINDOW } from '../palette';
import { around, lamp, matte, metal, moved, paint, seam, times } from '../solids';
import { enemies } from './enemies';
import { shrike } from './shrike';

const CONCRETE: Colour = 0x4d565c;
const WEATHERED: Colour = 0x8794a0;
const CORRODED: Colour = 0x58402f;

/** A radome with its panels blown in, a dish, huts, a fallen mast, and one lamp that still burns. */
const weatherStation = model(
  [
    matte(rectangle(0, 0, 66, 50, 9), 0, 1, 0x333b41),
    ...times(2, (side) => matte(strip(22 + side * 7, 18, 62 + side, 52, 1.2), 2, 0.6, CORRODED)),
    ...times(6, (bay) =>
      matte(strip(23 + bay * 6.4, 19 + bay * 5.4, 33 + bay * 5.4, 22 + bay * 5.4, 0.9), 2, 0.4, CORRODED),
    ),
    matte(rectangle(14, 13, 26, 12), 2, 6, CORRODED),
    paint(rectangle(19, 11, 6, 5), 0x0c1014),
    matte(rectangle(-19, 16, 14, 9), 2, 1, CONCRETE),
    lamp(rectangle(-19, 21, 4, 1.2), 3, 3, WINDOW),
    ...moved(-13, -8, 0, [
      matte(polygon(0, 0, 19, 8), 2, 1.4, CONCRETE),
      matte(oval(0, 0, 15.4), 5, 15, WEATHERED),
      ...around(5, seam(0, 0, 0, 8, 7.6, 2.5, 8.6, 12, 0, 8, -8.6, 12)),
      paint([0, 8, 7.6, 2.5, 12.6, 6, 8.6, 12], 0x0c1014),
    ]),
    ...moved(20, -13, 0, [
      metal(oval(0, 0, 11), 6, 1.2, WEATHERED),
      matte(oval(0.6, 0.6, 9), 5, 0.4, 0x5e6a75),
      ...around(3, [matte(strip(0, 0, 0, 10, 0.9), 8, 0.4, CORRODED)]),
    ]),
  ],
  { fittings: [fitting('anemometer', -30, 6, { scale: 0.24, spin: 0.02 })] },
);

/** Cloud lit from within, and a glimpse of the bolt. It swells once and dies away, so it never strobes. */
const lightning = (shape: number): Painting =>
  painting(
    170,
    170,
    (ink, x, y) => {
      const lumps = fractal(x / 30 + shape * 13, y / 30, 4);
      const reach = bell(Math.hypot(x, y), 85);
      const crack = (lot: number): number =>
        bell(x - (fractal(y / 26 + lot * 7, shape, 5) - 0.5) * 70 - lot * Math.max(0, y) * 0.6, 1.8);
      ink.shine(0xa8d8c4, reach * smoothstep(0.25, 0.75, lumps) * 0.6);
      ink.shine(0xe4fff0, (crack(0) + crack(1) * smoothstep(0, 9, y)) * reach * smoothstep(0.36, 0.52, lumps) * 0.8);
    },
    { detail: 0.6, fadesFrom: 0.1, pop: 0.6 },
  );

const rain = painting(3, 34, (ink, x, y) => ink.shine(0x9db4c0, bell(x, 0.9) * bell(y, 17) * 0.36), { fadesFrom: 0.5 });

export const storm: Sheet = {
  ...clouds(0x16202a, 0x62767c),
  'storm-rain': rain,
  ...enemies,
  courier: islanders.courier,
  raindrop: bullet(rounded(symmetric([0, -13, 4.6, 0, 3.6, 5, 0, 5.6])), PINK, 1.9),
  vapour: bullet(oval(0, 0, 9, 3.2), PINK, 1.7),
  'lightning-1': lightning(1),
  'lightning-2': lightning(2),
  'lightning-3': lightning(3),
  'weather-station': weatherStation,
  ...shrike,
};
