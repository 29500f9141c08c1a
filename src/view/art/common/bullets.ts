/** The enemy's bullets: a white core in pink or violet, inside a dark rim. They point down. */
import { smoothstep } from '../../../core/maths';
import { painting, type Colour, type Outline, type Painting, type Sheet } from '../art';
import { bell, mix } from '../ink';
import { boundsOf, depthIn, oval, rounded, symmetric } from '../outlines';
import { PINK, VIOLET, WHITE } from '../palette';

const RIM = 1.25;
export const RIM_COLOUR: Colour = 0x17031a;
const HALO = 6.5;

/** `coreDepth` is how far inside the outline the white begins. */
export const bullet = (outline: Outline, colour: Colour, coreDepth: number): Painting => {
  const { left, top, right, bottom } = boundsOf(outline);
  return painting(
    2 * (Math.max(-left, right) + HALO),
    2 * (Math.max(-top, bottom) + HALO),
    (ink, x, y) => {
      const depth = depthIn(outline, x, y);
      ink.shine(colour, bell(Math.min(depth, 0), HALO) * 0.34);
      ink.fill(depth + RIM, RIM_COLOUR);
      ink.fill(depth, mix(colour, WHITE, smoothstep(coreDepth * 0.4, coreDepth * 1.6, depth) * 0.6));
      ink.fill(depth - coreDepth, WHITE);
    },
    { pop: 1.7 },
  );
};

export const bullets: Sheet = {
  pellet: bullet(oval(0, 0, 4.5), PINK, 2.1),
  orb: bullet(oval(0, 0, 9), PINK, 3.6),
  needle: bullet(rounded(symmetric([0, -11.5, 2.2, -4, 3.6, 4, 0, 10])), VIOLET, 1.25),
  barb: bullet(symmetric([0, -3.6, 5.2, -6.6, 3.8, 1, 0, 7.6]), PINK, 1.8),
};
