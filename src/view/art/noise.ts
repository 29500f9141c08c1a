import { lerp, smoothstep } from '../../core/maths';
import { scatter } from '../../core/random';

const ROW_STRIDE = 7919;

/** Smooth, from 0 to 1, with features about one apart. */
export const noise = (x: number, y: number): number => {
  const column = Math.floor(x);
  const row = Math.floor(y);
  const corner = column + row * ROW_STRIDE;
  const across = smoothstep(0, 1, x - column);
  return lerp(
    lerp(scatter(1, corner), scatter(1, corner + 1), across),
    lerp(scatter(1, corner + ROW_STRIDE), scatter(1, corner + ROW_STRIDE + 1), across),
    smoothstep(0, 1, y - row),
  );
};

/** Noise with finer and finer detail, around 0.5. */
export const fractal = (x: number, y: number, octaves: number): number =>
  octaves === 1 ? noise(x, y) : (noise(x, y) + fractal(x * 1.7 - y * 1.1 + 13, x * 1.1 + y * 1.7 + 5, octaves - 1)) / 2;
