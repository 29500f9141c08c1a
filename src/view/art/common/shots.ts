/** The player's shots: slim streaks of cyan light with no rim, so that they never look like bullets. They point down. */
import { smoothstep, TAU } from '../../../core/maths';
import { painting, type Painting, type Sheet } from '../art';
import { bell } from '../ink';
import { depthIn, mapPoints, symmetric } from '../outlines';
import { CYAN } from '../palette';

const DEEP_BLUE = 0x1668ff;
const ICE = 0xe2faff;
/** A shot swells out of its muzzle. */
const FROM_MUZZLE = { pop: 0.35 };

export const streak = (width: number, length: number): Painting =>
  painting(
    width * 2.4,
    length,
    (ink, x, y) => {
      const along = y / length + 0.5;
      const body = along ** 1.3 * smoothstep(1, 0.8, along) * 1.4;
      const girth = width * (0.25 + body * 0.75);
      ink.shine(DEEP_BLUE, bell(x, girth * 1.2) * body * 0.7);
      ink.shine(CYAN, bell(x, girth * 0.6) * body * 0.6);
      ink.shine(ICE, bell(x, girth * 0.28) * body * body * 0.8);
    },
    FROM_MUZZLE,
  );

const crescent = painting(
  26,
  26,
  (ink, x, y) => {
    const behind = 9 - (x * x) / 13 - y;
    // A brighter or broader one would set a quarter of the field flickering.
    const span = bell(x, 13);
    ink.shine(DEEP_BLUE, span * bell(behind, behind > 0 ? 15 : 3) * 0.4);
    ink.shine(CYAN, span * bell(behind, behind > 0 ? 5 : 2) * 0.5);
    ink.shine(ICE, span * bell(behind, 1.6) * 0.6);
  },
  FROM_MUZZLE,
);

/** One length of the Lance's beam, 44 long. Its ends fade across those of its neighbours. */
const ray = (width: number): Painting =>
  painting(
    width * 2,
    66,
    (ink, x, y) => {
      const along = smoothstep(33, 11, Math.abs(y));
      const pulse = 1 + 0.14 * Math.cos((y / 44) * TAU);
      ink.shine(DEEP_BLUE, bell(x, width * pulse * 0.87) * along * 0.6);
      ink.shine(CYAN, bell(x, width * pulse * 0.5) * along * 0.55);
      ink.shine(ICE, bell(x, width * pulse * 0.2) * along * 0.6);
    },
    { detail: 0.7 },
  );

const seeker = (size: number): Painting => {
  const tail = streak(3.6 * size, 34 * size);
  const body = mapPoints(symmetric([0, 5, 2.8, 3, 1.2, 7, 1.2, 12, 0, 15]), (x, y) => [x * size, y * size]);
  return painting(
    tail.width,
    tail.height,
    (ink, x, y) => {
      tail.paint(ink, x, Math.min(y + 6 * size, tail.height / 2), 0);
      ink.fill(depthIn(body, x, y), 0x9fe6ff);
    },
    FROM_MUZZLE,
  );
};

export const shots: Sheet = {
  sliver: streak(4, 22),
  bolt: streak(5.6, 34),
  'great-bolt': streak(8.4, 46),
  crescent,
  thread: ray(4.5),
  ray: ray(12),
  'broad-ray': ray(18),
  'great-ray': ray(25),
  'sun-ray': ray(60),
  quill: streak(4.6, 28),
  seeker: seeker(1),
  'great-seeker': seeker(1.35),
};
