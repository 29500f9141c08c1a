/** What is built on the islands. It is darker than any craft, so that nothing here looks like a target. */
import { scatter } from '../../../core/random';
import { model, type Colour, type Sheet, type Solid } from '../art';
import { fitting } from '../kit';
import { arc, oval, polygon, rectangle, strip, symmetric } from '../outlines';
import { CYAN, WINDOW } from '../palette';
import { around, hole, lamp, matte, metal, mirrored, moved, paint, times, turned } from '../solids';

const CONCRETE = 0x6c6a60;
const ASPHALT = 0x30353c;
const MARKING = 0x9aa3a6;
const ROOFS: readonly Colour[] = [0x8a4a34, 0x75412f, 0x8c8270, 0x55626c];

const parkedJet = mirrored([
  metal([1, -4, 9, 3, 10, 7, 1, 4], 2, 1, 0x8894a2),
  metal([1, 6, 4.6, 11, 1, 9], 2, 0.6, 0x2d5c9c),
  metal(symmetric([0, -12, 1.8, -5, 1.6, 8, 0, 10]), 3, 1.6, 0x9aa6b4),
]);

const homeCarrier = model(
  [
    metal(symmetric([0, -168, 16, -140, 34, -80, 36, 130, 28, 156, 0, 158]), 0, 3, 0x47515d),
    matte(
      [
        -20, -150, 20, -150, 28, -72, 50, -54, 50, 96, 32, 112, 30, 150, -30, 150, -34, 100, -54, 70, -54, -30, -28,
        -70,
      ],
      3,
      1.2,
      ASPHALT,
    ),
    ...mirrored([paint(rectangle(15, 0, 0.9, 292), MARKING)]),
    ...times(14, (index) => paint(rectangle(0, -134 + index * 20.6, 1.2, 10), 0xb09a48)),
    ...times(7, (index) => paint(rectangle(-11.4 + index * 3.8, 141, 1.8, 12), MARKING)),
    ...times(4, (index) => paint(rectangle(0, 92 + index * 8, 44, 0.5), 0x14171c)),
    ...times(13, (index) => mirrored([lamp(oval(18, -144 + index * 24, 0.8), 4, 2, CYAN)])),
    matte(rectangle(-38, 50, 22, 24), 3, 0.6, 0x3b4149),
    ...times(3, (index) => moved(-38, -18 + index * 22, 3, turned(-1, parkedJet))),
    ...times(2, (index) => moved(35, 56 + index * 24, 3, turned(1.1, parkedJet))),
    metal(rectangle(37, -8, 17, 62, 4), 7, 1.6, 0x66717e),
    metal(rectangle(37, -20, 13, 24, 3), 11, 1.6, 0x7d8896),
    lamp(rectangle(37, -30, 9, 1.3), 12, 3, CYAN),
    metal(oval(37, -16, 4), 14, 4, 0xa4adb6),
    metal(rectangle(37, 8, 9, 14, 2), 12, 1, 0x47515d),
    matte(rectangle(37, 8, 5, 10, 1), 11, 0.4, 0x111318),
  ],
  { fittings: [fitting('wake', 0, -166, { angle: Math.PI, scale: 4.2, isBeneath: true })] },
);

const house = (index: number): Solid[] => {
  const distance = 5.6 * Math.sqrt(index + 0.4);
  const width = 5 + scatter(3, index) * 3;
  const walls = [
    lamp(rectangle(0, 2.8, 1.6, 0.9), 0, 3, WINDOW),
    matte(rectangle(0, 0, width, 4.6), 1, 2.6, ROOFS[index % ROOFS.length]),
  ];
  const heading = index * 2.4;
  return moved(
    Math.sin(heading) * distance,
    Math.cos(heading) * distance,
    0,
    turned(Math.round(scatter(4, index) * 3) * 1.5, walls),
  );
};

const gunPit = model([
  matte(polygon(0, 0, 19, 8, Math.PI / 8), 0, 2.4, CONCRETE),
  ...around(4, [paint(arc(14.6, 16.6, -0.25, 0.25), 0x96742c)]),
  matte(oval(0, 0, 13), -1, 0.6, 0x1d1f22),
]);

const airstrip = model([
  matte(rectangle(17, 6, 22, 40, 2), 0, 0.5, 0x4d4e4a),
  matte(rectangle(0, 0, 17, 104, 1), 0, 0.5, ASPHALT),
  ...times(7, (index) => paint(rectangle(0, -33 + index * 11, 0.9, 6), MARKING)),
  ...times(8, (index) => paint(rectangle(-5.1 + (index % 4) * 3.4, index < 4 ? -46 : 46, 1.6, 7), MARKING)),
  ...times(6, (index) => mirrored([lamp(oval(9.4, -50 + index * 20, 0.6), 0, 3, WINDOW)])),
  ...times(2, (index) => metal(rectangle(26, -3 + index * 17, 16, 13), 1, 6.5, 0x56625a)),
]);

const lighthouse = model(
  [
    matte(polygon(0, 0, 15, 7), 0, 2, CONCRETE),
    matte(rectangle(-10, 11, 13, 8), 2, 4, ROOFS[0]),
    matte(oval(0, 0, 9), 4, 3, 0xb8b4a8),
    matte(oval(0, 0, 6.6), 9, 1.4, 0x9c3a28),
    lamp(oval(0, 0, 4.4), 12, 4, 0xffd37a),
    metal(oval(0, 0, 2.6), 14, 2.6, 0x9c3a28),
  ],
  { fittings: [fitting('lighthouse-beam', 0, 0, { spin: 0.022 })] },
);

/** A freighter with a broken back. */
const wreck = model([
  matte(symmetric([0, -36, 7, -33, 9.6, -20, 9.6, 20, 0, 39]), 0, 2, 0x5c4234),
  ...times(3, (index) => matte(rectangle(0, -8 + index * 12, 11, 9), -1, 0.5, 0x12343c)),
  matte(rectangle(0, -23, 13, 11, 1.4), 3, 1, 0x77705f),
  matte(oval(0, -25, 2.6), 6, 1, 0x3a2820),
  matte(strip(0, 22, 15, 14, 1), 3, 0.5, 0x77705f),
  hole([-12, -4, -4, -1, -1, -5, 5, 0, 12, -3, 12, 3, 4, 4, -2, 0, -5, 5, -12, 4]),
]);

export const props: Sheet = {
  'home-carrier': homeCarrier,
  village: model(times(13, house)),
  'gun-pit': gunPit,
  airstrip,
  lighthouse,
  wreck,
};
