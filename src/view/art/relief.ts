/** Stacks a model's solids into maps of height, slope and material. */
import { clamp, lerp, smoothstep } from '../../core/maths';
import type { Solid } from './art';
import { gridOver, type Grid } from './grid';
import { blueOf, greenOf, redOf } from './ink';
import { boundsOf, depthIn } from './outlines';

const MAPS = ['cover', 'height', 'slopeX', 'slopeY', 'red', 'green', 'blue', 'gloss', 'glow'] as const;

/** Each map has a value a pixel, multiplied by its cover. */
export type Relief = Readonly<Record<(typeof MAPS)[number], Float32Array>>;

/** The dark line around every solid, in units. */
const RIM = 0.42;
const RIM_SHADE = 0.13;
/** A bevel is this much lower than it is wide. */
const FLATNESS = 0.78;
const GLOSS = { metal: 0.55, matte: 0.06, glass: 1.5, lamp: 0, paint: 0, hole: 0 } as const;

const stack = (relief: Relief, grid: Grid, { outline, base, bevel, colour, finish }: Solid): void => {
  const { density } = grid;
  const own = gridOver(boundsOf(outline), RIM + 2 / density, density);
  const depths = new Float32Array(own.columns * own.rows);
  for (let index = 0; index < depths.length;) {
    const column = index % own.columns;
    const y = own.top + ((index - column) / own.columns + 0.5) / density;
    const depth = depthIn(outline, own.left + (column + 0.5) / density, y);
    // Two pixels past the bevel or the rim all depths look alike, and none can change faster than the distance gone.
    const spare = Math.floor((depth > 0 ? depth - bevel : -depth - RIM) * density) - 2;
    const end = index + clamp(spare, 1, own.columns - column);
    while (index < end) depths[index++] = depth;
  }
  const corner =
    Math.round((own.top - grid.top) * density) * grid.columns + Math.round((own.left - grid.left) * density);
  const { cover, height, slopeX, slopeY, red, green, blue, gloss, glow } = relief;

  for (let row = 1; row < own.rows - 1; row++) {
    for (let column = 1; column < own.columns - 1; column++) {
      const index = row * own.columns + column;
      const depth = depths[index];
      const outer = clamp((depth + RIM) * density + 0.5, 0, 1);
      if (outer === 0) continue;
      const inner = clamp(depth * density + 0.5, 0, 1);
      const pixel = corner + row * grid.columns + column;
      if (finish === 'hole') {
        for (const map of MAPS) relief[map][pixel] *= 1 - inner;
      } else if (finish === 'paint') {
        red[pixel] = lerp(red[pixel], redOf(colour) * cover[pixel], inner);
        green[pixel] = lerp(green[pixel], greenOf(colour) * cover[pixel], inner);
        blue[pixel] = lerp(blue[pixel], blueOf(colour) * cover[pixel], inner);
      } else {
        // The edge is a quarter circle.
        const rest = 1 - clamp(depth / bevel, 0.04, 1);
        const rise = Math.sqrt(1 - rest * rest);
        const steepness = (FLATNESS * rest * density) / (2 * rise);
        const heat = finish === 'lamp' ? smoothstep(0.1, bevel, depth) * 0.85 : 0;
        const shade = lerp(RIM_SHADE, 1, inner);
        cover[pixel] = lerp(cover[pixel], 1, outer);
        height[pixel] = lerp(height[pixel], base + bevel * FLATNESS * rise, outer);
        slopeX[pixel] = lerp(slopeX[pixel], (depths[index + 1] - depths[index - 1]) * steepness, outer);
        slopeY[pixel] = lerp(
          slopeY[pixel],
          (depths[index + own.columns] - depths[index - own.columns]) * steepness,
          outer,
        );
        red[pixel] = lerp(red[pixel], lerp(redOf(colour), 1, heat) * shade, outer);
        green[pixel] = lerp(green[pixel], lerp(greenOf(colour), 1, heat) * shade, outer);
        blue[pixel] = lerp(blue[pixel], lerp(blueOf(colour), 0.92, heat * heat) * shade, outer);
        gloss[pixel] = lerp(gloss[pixel], GLOSS[finish] * inner, outer);
        glow[pixel] = lerp(glow[pixel], finish === 'lamp' ? inner : 0, outer);
      }
    }
  }
};

/** The grid must reach at least a unit and two pixels past every solid. */
export const reliefOf = (solids: readonly Solid[], grid: Grid): Relief => {
  const relief = Object.fromEntries(MAPS.map((map) => [map, new Float32Array(grid.columns * grid.rows)])) as Relief;
  for (const solid of solids) stack(relief, grid, solid);
  return relief;
};
