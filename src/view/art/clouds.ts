import { smoothstep } from '../../core/maths';
import { painting, type Colour, type Sheet } from './art';
import { bell, mix } from './ink';
import { fractal } from './noise';

const WIDTH = 340;
const HEIGHT = 260;

const thicknessAt = (shape: number, x: number, y: number): number => {
  const bulk = bell(Math.hypot(x / WIDTH, y / HEIGHT), 0.5) ** 0.4;
  const curl = fractal(x / 90 + shape * 9, y / 90, 2) * 0.7;
  return bulk * (0.2 + fractal(x / 66 + shape * 17 + curl, y / 52 + curl, 5)) - 0.5;
};

/** The three clouds of a place, lit on the side of the sun. */
export const clouds = (shaded: Colour, sunlit: Colour): Sheet =>
  Object.fromEntries(
    [1, 2, 3].map((shape) => [
      `cloud-${shape}`,
      painting(
        WIDTH,
        HEIGHT,
        (ink, x, y) => {
          const thickness = thicknessAt(shape, x, y);
          if (thickness <= 0) return;
          const facing = thickness - thicknessAt(shape, x - 5, y - 6);
          ink.cover(mix(shaded, sunlit, 0.4 + facing * 5), smoothstep(0, 0.36, thickness));
        },
        { detail: 0.3 },
      ),
    ]),
  );
