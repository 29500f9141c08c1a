/**
 * The baked art on the GPU: a page of pixels for each loaded sheet, and a table that tells the
 * sprite shader about each look. A look that has not arrived yet draws nothing.
 */
import { lookId } from '../core/looks';
import type { Fitting } from './art/art';
import { PAGE_HEIGHT, PAGE_WIDTH, shadowOf, type Delivery, type Order, type Tile } from './art/page';
import type { Gl } from './gl/program';
import { createTexture, Unit } from './gl/texture';

/** What the page needs to know of a look to draw a craft. Looks here are ids. */
export interface Figure {
  readonly shadow: number;
  /** Half of its width or its height, whichever is less. */
  readonly girth: number;
  readonly width: number;
  readonly height: number;
  readonly fittings: readonly (Omit<Fitting, 'look'> & { readonly look: number })[];
}

export interface Atlas {
  /** By look id. */
  readonly figures: readonly Figure[];
  /** Loads these sheets, first things first. Where two have a look of one name, the earlier one's is drawn. */
  readonly load: (sheets: readonly string[], density: number) => void;
  /** Whether all that was asked for has arrived. */
  readonly isComplete: () => boolean;
}

/** A look on a page, and its row of the shader's table. */
interface Entry {
  readonly figure: Figure;
  readonly row: readonly number[];
}

interface Page {
  order: Order | null;
  /** By look id. */
  entries: Map<number, Entry>;
  isComplete: boolean;
}

/** The common sheet, this stage's and the next one's. */
const PAGES = 3;
const MOST_LOOKS = 1024;
const TEXELS_PER_LOOK = 4;
const FLOATS_PER_LOOK = TEXELS_PER_LOOK * 4;
const NO_FIGURE: Figure = { shadow: 0, girth: 0, width: 0, height: 0, fittings: [] };
/** Art is baked again when the screen's density strays from it by more than this factor. */
const DENSITY_TOLERANCE = 1.3;

let lastTicket = 0;

const entryOf = ({ look, grid, traits, x, y }: Tile, page: number): Entry => {
  const [width, height] = [grid.columns / grid.density, grid.rows / grid.density];
  const { frames, period, spin, isUpright, growth, fadesFrom, pop } = traits;
  const fittings = traits.fittings.map((fitting) => ({ ...fitting, look: lookId(fitting.look) }));
  const shadow = look.endsWith(shadowOf('')) ? 0 : lookId(shadowOf(look));
  const row = [
    [x / PAGE_WIDTH, y / PAGE_HEIGHT, grid.columns / PAGE_WIDTH, grid.rows / PAGE_HEIGHT],
    [grid.left, grid.top, width, height],
    [page, frames, period, spin],
    [Number(isUpright), growth, fadesFrom, pop],
  ].flat();
  return { figure: { shadow, girth: Math.min(width, height) / 2, width, height, fittings }, row };
};

/** The baker's messages go to the newest atlas made with it. `onArrival` is called as each tile comes. */
export const createAtlas = (gl: Gl, baker: Worker, onArrival: () => void): Atlas => {
  const { Atlas: atlasUnit, Looks: looksUnit } = Unit;
  createTexture(gl, {
    unit: atlasUnit,
    format: gl.RGBA8,
    filter: gl.LINEAR,
    width: PAGE_WIDTH,
    height: PAGE_HEIGHT,
    pages: PAGES,
  });
  createTexture(gl, {
    unit: looksUnit,
    format: gl.RGBA32F,
    filter: gl.NEAREST,
    width: TEXELS_PER_LOOK,
    height: MOST_LOOKS,
  });
  const pages = Array.from({ length: PAGES }, (): Page => ({ order: null, entries: new Map(), isComplete: true }));
  const figures = Array.from({ length: MOST_LOOKS }, () => NO_FIGURE);
  let wanted: readonly string[] = [];
  const pageOf = (sheet: string): Page | undefined => pages.find(({ order }) => order?.sheet === sheet);

  const select = (unit: Unit): void => {
    gl.activeTexture(gl.TEXTURE0 + unit);
    // Sprites are uploaded as parts of rows, and these are whole ones.
    gl.pixelStorei(gl.UNPACK_ROW_LENGTH, 0);
  };

  /** Tells the page and the shader of these looks, each as the foremost sheet that has it draws it. */
  const publish = (first: number, end: number): void => {
    const rows = new Float32Array((end - first) * FLOATS_PER_LOOK);
    for (const sheet of wanted.toReversed()) {
      pageOf(sheet)?.entries.forEach(({ figure, row }, id) => {
        if (id < first || id >= end) return;
        figures[id] = figure;
        rows.set(row, (id - first) * FLOATS_PER_LOOK);
      });
    }
    select(looksUnit);
    gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, first, TEXELS_PER_LOOK, end - first, gl.RGBA, gl.FLOAT, rows);
  };

  baker.onmessage = ({ data: { ticket, tile } }: MessageEvent<Delivery>): void => {
    const page = pages.find(({ order }) => order?.ticket === ticket);
    if (!page) return;
    if (tile) {
      const { look, pixels, x, y, grid, traits } = tile;
      select(atlasUnit);
      gl.texSubImage3D(
        gl.TEXTURE_2D_ARRAY,
        0,
        x,
        y,
        pages.indexOf(page),
        grid.columns * traits.frames,
        grid.rows,
        1,
        gl.RGBA,
        gl.UNSIGNED_BYTE,
        pixels,
      );
      const id = lookId(look);
      page.entries.set(id, entryOf(tile, pages.indexOf(page)));
      publish(id, id + 1);
    } else {
      page.isComplete = true;
    }
    onArrival();
  };

  const load = (sheets: readonly string[], density: number): void => {
    let hasChanged = sheets.join() !== wanted.join();
    wanted = sheets;
    for (const sheet of sheets) {
      const page = pageOf(sheet) ?? pages.find(({ order }) => !order || !sheets.includes(order.sheet));
      if (!page) throw new Error(`The atlas holds ${PAGES} sheets at most.`);
      const strayed = page.order?.sheet === sheet ? Math.abs(Math.log(page.order.density / density)) : Infinity;
      if (strayed <= Math.log(DENSITY_TOLERANCE)) continue;
      Object.assign(page, { order: { ticket: ++lastTicket, sheet, density }, entries: new Map(), isComplete: false });
      baker.postMessage(page.order);
      hasChanged = true;
    }
    if (hasChanged) publish(0, MOST_LOOKS);
  };

  return { figures, load, isComplete: () => pages.every((page) => page.isComplete) };
};
