/** Turns a sheet's art into tiles of pixels, and finds each a place on one page of the atlas. */
import type { Look } from '../../core/looks';
import { PLAIN_TRAITS, type Model, type Painting, type Sheet, type Traits } from './art';
import { blurred, gridOver, type Grid } from './grid';
import { Ink } from './ink';
import { LAMP_HALO, light } from './lighting';
import { boundsOf } from './outlines';
import { PAGE_HEIGHT, PAGE_WIDTH, shadowOf, type Tile } from './page';
import { reliefOf } from './relief';

/** A tile that is yet to be painted. */
export interface Job {
  readonly look: Look;
  readonly grid: Grid;
  readonly traits: Traits;
  readonly bake: () => Uint8ClampedArray;
}

const SHADOW_BLUR = 3;
const SHADOW_DENSITY = 0.8;
/** A sheet that does not fit its page is tried again at this share of the density. */
const SHRINK = 0.94;

const modelJobs = (look: Look, { solids, traits }: Model, density: number): Job[] => {
  const bounds = boundsOf(solids.flatMap(({ outline }) => outline));
  const grid = gridOver(bounds, LAMP_HALO, density);
  const shadowGrid = gridOver(bounds, SHADOW_BLUR + 2 / SHADOW_DENSITY, SHADOW_DENSITY);
  const bakeShadow = (): Uint8ClampedArray => {
    const cover = blurred(reliefOf(solids, shadowGrid).cover, shadowGrid, SHADOW_BLUR);
    const pixels = new Uint8ClampedArray(cover.length * 4);
    cover.forEach((share, pixel) => pixels.set([0, share * 3, share * 12, share * 255], pixel * 4));
    return pixels;
  };
  return [
    { look, grid, traits, bake: () => light(reliefOf(solids, grid), grid) },
    { look: shadowOf(look), grid: shadowGrid, traits: PLAIN_TRAITS, bake: bakeShadow },
  ];
};

const paintingJob = (look: Look, { width, height, detail, paint, traits }: Painting, screenDensity: number): Job => {
  const density = screenDensity * detail;
  const bounds = { left: -width / 2, top: -height / 2, right: width / 2, bottom: height / 2 };
  // A clear pixel all round keeps its neighbours in the atlas from bleeding in.
  const grid = gridOver(bounds, 1 / density, density);
  const { left, top, columns, rows } = grid;
  const bake = (): Uint8ClampedArray => {
    const pixels = new Uint8ClampedArray(columns * traits.frames * rows * 4);
    const ink = new Ink(density);
    for (let frame = 0; frame < traits.frames; frame++) {
      for (let row = 1; row < rows - 1; row++) {
        for (let column = 1; column < columns - 1; column++) {
          paint(ink, left + (column + 0.5) / density, top + (row + 0.5) / density, frame / traits.frames);
          ink.flush(pixels, (row * traits.frames + frame) * columns + column);
        }
      }
    }
    return pixels;
  };
  return { look, grid, traits, bake };
};

export const jobsOf = (sheet: Sheet, density: number): Job[] =>
  Object.entries(sheet).flatMap(([look, art]) =>
    'solids' in art ? modelJobs(look, art, density) : paintingJob(look, art, density),
  );

/** Drops each tile, tallest first, to the lowest place that it fits. Null if one does not. */
const pack = (jobs: readonly Job[]): Map<Job, Pick<Tile, 'x' | 'y'>> | null => {
  const skyline = new Int32Array(PAGE_WIDTH);
  const places = new Map<Job, Pick<Tile, 'x' | 'y'>>();
  for (const job of jobs.toSorted((a, b) => b.grid.rows - a.grid.rows)) {
    const width = job.grid.columns * job.traits.frames;
    let best = { x: 0, y: PAGE_HEIGHT };
    for (let x = 0; x + width <= PAGE_WIDTH; x++) {
      if (x > 0 && skyline[x] === skyline[x - 1]) continue;
      const y = Math.max(...skyline.subarray(x, x + width));
      if (y < best.y) best = { x, y };
    }
    if (best.y + job.grid.rows > PAGE_HEIGHT) return null;
    skyline.fill(best.y + job.grid.rows, best.x, best.x + width);
    places.set(job, best);
  }
  return places;
};

/** Bakes tile by tile in the sheet's order, so what is listed first is seen first. */
export function* bakeSheet(sheet: Sheet, density: number): Generator<Tile> {
  const jobs = jobsOf(sheet, density);
  const places = pack(jobs);
  if (!places) return yield* bakeSheet(sheet, density * SHRINK);
  for (const job of jobs) {
    const { look, grid, traits, bake } = job;
    yield { look, grid, traits, x: 0, y: 0, ...places.get(job), pixels: bake() };
  }
}
