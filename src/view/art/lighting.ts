/** Lights a relief: a warm sun from the top left, a cool sky, and the model's own lamps. */
import { clamp, lerp, smoothstep } from '../../core/maths';
import { blurred, type Grid } from './grid';
import { noise } from './noise';
import type { Relief } from './relief';

const SUN = [1.12, 1, 0.84];
const SKY = [0.27, 0.32, 0.44];
/** Thrown up from the ground onto the edges that face away from the sun. */
const BOUNCE = [0.06, 0.19, 0.3];
/** In units. */
const LONGEST_SHADOW = 6;
export const LAMP_HALO = 4;

const sunlightAt = (height: Float32Array, pixel: number, { columns, density }: Grid): number => {
  let blocked = 0;
  for (let steps = 1; steps <= LONGEST_SHADOW * density; steps += 1 + (steps >> 2)) {
    const toward = pixel - steps * (columns + 1);
    if (toward < 0) break;
    blocked = Math.max(blocked, height[toward] - height[pixel] - (steps / density) * 1.15);
  }
  return 1 - 0.72 * smoothstep(0, 1.1, blocked);
};

/** Premultiplied RGBA. */
export const light = (relief: Relief, grid: Grid): Uint8ClampedArray => {
  const { cover, height, slopeX, slopeY, gloss, glow } = relief;
  const colours = [relief.red, relief.green, relief.blue];
  const surroundings = blurred(height, grid, 2.6);
  const halos = colours.map((colour) =>
    blurred(
      colour.map((value, pixel) => value * value * glow[pixel]),
      grid,
      LAMP_HALO,
    ),
  );
  const pixels = new Uint8ClampedArray(cover.length * 4);

  for (let pixel = 0; pixel < cover.length; pixel++) {
    let sun = 0;
    let sky = 0;
    let glint = 0;
    let bounce = 0;
    if (cover[pixel] > 0) {
      const up = 1 / Math.sqrt(slopeX[pixel] * slopeX[pixel] + slopeY[pixel] * slopeY[pixel] + 1);
      const right = -slopeX[pixel] * up;
      const down = -slopeY[pixel] * up;
      const x = grid.left + (pixel % grid.columns) / grid.density;
      const y = grid.top + pixel / grid.columns / grid.density;
      // Streaked along the airflow, so that a flat panel is not a flat colour.
      const wear = 0.89 + 0.1 * noise(x / 1.3, y / 9) + 0.12 * noise(x / 9, y / 12);
      const open = 1 - clamp((surroundings[pixel] - height[pixel]) * 0.42, 0, 0.6);
      const lit = sunlightAt(height, pixel, grid);
      const mirror = Math.max(0, 0.9 * up - 0.29 * right - 0.325 * down);
      sun = Math.max(0, 0.66 * up - 0.5 * right - 0.56 * down) * lit * wear * lerp(open, 1, 0.5);
      sky = open * wear * (0.7 + 0.3 * up);
      glint = (mirror ** 70 + 0.16 * mirror ** 9) * gloss[pixel] * lit;
      bounce = Math.max(0, 0.75 * right + 0.6 * down) ** 2 * Math.min(1, gloss[pixel] * 2);
    }
    for (let channel = 0; channel < 3; channel++) {
      const colour = colours[channel][pixel];
      const surface =
        colour * (sun * SUN[channel] + sky * SKY[channel]) + glint * SUN[channel] + bounce * BOUNCE[channel];
      const halo = halos[channel][pixel] * (1 - glow[pixel]);
      pixels[pixel * 4 + channel] = (lerp(surface, colour, glow[pixel]) + halo) * 255;
    }
    pixels[pixel * 4 + 3] = cover[pixel] * 255;
  }
  return pixels;
};
