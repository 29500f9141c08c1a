/** What stands out from the city. It is darker than any craft, so that nothing here looks like a target. */
import { scatter } from '../../../core/random';
import { model, painting, type Colour, type Sheet } from '../art';
import { bell, mix } from '../ink';
import { noise } from '../noise';
import { arc, oval, rectangle, strip, symmetric } from '../outlines';
import { around, lamp, matte, metal, mirrored, moved, times } from '../solids';

const CONCRETE = 0x3a4049;
const GANTRY = 0x6e4630;
const FLOODLIGHT = 0xa9bfc4;
const LIVERIES: readonly Colour[] = [0x5a2e22, 0x22405c, 0x284a40, 0x4c4e52];

/** Three pits, ringed with sandbags. */
const redoubt = model(
  mirrored([
    matte(rectangle(0, -6, 56, 13), 0, 1, CONCRETE),
    ...[
      [27, -6, 13],
      [0, 0, 18],
    ].flatMap(([x, y, radius]) =>
      moved(x, y, 0, [
        matte(oval(0, 0, radius), 0, 1, 0x1b1e24),
        ...around(12, [matte(arc(radius - 2, radius + 2, -0.25, 0.25), 1, 2, 0x464338)]),
      ]),
    ),
  ]),
);

/** A floodlit pitch, in a bowl of seats under a ribbed roof. */
const stadium = painting(
  156,
  180,
  (ink, x, y) => {
    const bowl = Math.hypot(x, y * 0.84);
    const rib = Math.cos(Math.atan2(x, y) * 28);
    const pitch = Math.min(22 - Math.abs(x), 33 - Math.abs(y));
    const box = Math.min(11 - Math.abs(x), Math.abs(y) - 23);
    const chalk = Math.min(pitch, Math.abs(y), Math.abs(box), Math.abs(Math.hypot(x, y) - 6));
    ink.fill(74 - bowl, 0x1c1a1c);
    ink.fill(68 - bowl, mix(0x151b27, 0x3a4658, (68 - bowl) / 22 + rib * 0.12 - y / 260));
    ink.fill(52 - bowl, mix(0x16202f, 0x44526a, noise(x, y) * (rib < 0.85 ? 0.7 + Math.cos(bowl * 2) * 0.3 : 0)));
    ink.fill(Math.min(pitch + 6, 40 - bowl), 0x3f2a22);
    ink.fill(pitch, Math.sin(y * 0.57) > 0 ? 0x1c4a2a : 0x173f23);
    if (pitch > 0) ink.fill(0.45 - chalk, FLOODLIGHT, 0.4);
    ink.shine(FLOODLIGHT, bell(bowl - 52, 1.4) * (0.3 - rib * 0.2) + bell(bowl - 48, 16) * 0.1);
  },
  { detail: 0.7 },
);

/** A container crane, with its boom reaching down. */
const crane = model(
  mirrored([
    metal(rectangle(10, 0, 2.6, 24), 0, 1.2, GANTRY),
    ...times(2, (index) => metal(rectangle(0, -9 + index * 18, 24, 2.6), 2, 1.2, GANTRY)),
    ...times(9, (index) => metal(strip(-3, -14 + index * 7.4, 3, -7 + index * 7.4, 0.7), 5, 0.4, GANTRY)),
    metal(rectangle(3.4, 15, 1.5, 78), 6, 0.7, GANTRY),
    metal(rectangle(0, -17, 12, 12, 1), 8, 1.2, 0x59606a),
    lamp(rectangle(0, 28, 4, 2), 8, 3, FLOODLIGHT),
  ]),
);

const freighter = model([
  metal(symmetric([0, -78, 11, -62, 17, -42, 17, 62, 12, 72, 0, 72]), 0, 1.6, 0x2e3540),
  ...times(40, (index) =>
    matte(
      rectangle(-11.6 + (index % 5) * 5.8, -40 + Math.floor(index / 5) * 11.6, 5, 10.4),
      2 + scatter(5, index) * 4,
      0.5,
      LIVERIES[Math.floor(scatter(6, index) * LIVERIES.length)],
    ),
  ),
  metal(rectangle(0, 55, 32, 11, 2), 8, 1.2, 0x666c72),
  lamp(rectangle(0, 50, 22, 0.9), 9, 3, FLOODLIGHT),
  matte(oval(0, 65, 4, 3), 9, 1, GANTRY),
]);

const TOWER_X = 104;
const TOWER_HEIGHT = 74;
const ANCHOR_X = 210;
const HALF_DECK = 14;

/** How high the main cables hang over the deck. */
const cableHeight = (across: number): number =>
  across < TOWER_X
    ? 6 + (TOWER_HEIGHT - 6) * (across / TOWER_X) ** 2
    : TOWER_HEIGHT * ((ANCHOR_X - across) / (ANCHOR_X - TOWER_X)) ** 1.5;

/** The towers, cables and reflection of a suspension bridge. Like the buildings, it rises up the screen. The ground paints its road. */
const bridge = painting(
  2 * ANCHOR_X,
  220,
  (ink, x, y) => {
    const across = Math.min(Math.abs(x), ANCHOR_X);
    const height = cableHeight(across);
    const tower = Math.abs(across - TOWER_X);
    const hanger = Math.abs((across % 8) - 4);
    if (y > HALF_DECK) {
      const ripple = noise(x / 9, y / 1.5);
      const mirror =
        bell(y - 28 - height * 0.9, 16) * bell(hanger + ripple * 3 - 1.5, 4) +
        bell(tower + ripple * 8 - 4, 8) * bell(y - 50, 60);
      ink.shine(FLOODLIGHT, mirror * ripple * 0.7 * bell(across, 170) ** 0.3);
    }
    for (const foot of [-HALF_DECK, HALF_DECK]) {
      const rise = foot - y;
      const lean = tower - 4 - foot * 0.04;
      if (rise > 0 && rise < height) ink.fill(0.3 - hanger, FLOODLIGHT, 0.34);
      ink.fill(Math.min(-lean, rise + 9, TOWER_HEIGHT + 4 - rise), rise % 19 < 2 ? 0x3c2018 : 0x8a4630);
      ink.shine(0xffb070, bell(tower, 9) * bell(rise - 6, 44) * 0.22);
      ink.fill(0.9 - Math.abs(rise - height), 0x8a6a58);
      ink.shine(FLOODLIGHT, bell(rise - height, 9) * 0.1 + bell(Math.hypot(hanger, rise - height), 2) * 0.8);
    }
  },
  { detail: 0.75 },
);

export const props: Sheet = {
  'harbour-stadium': stadium,
  'harbour-redoubt': redoubt,
  'harbour-bridge': bridge,
  'harbour-crane': crane,
  'harbour-freighter': freighter,
};
