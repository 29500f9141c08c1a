import type { Sheet } from '../../src/view/art/art';
import { jobsOf } from '../../src/view/art/bake';
import { shadowOf } from '../../src/view/art/page';

const WIDTH = 1800;
const GAP = 10;
const LABEL_HEIGHT = 14;
const BACKGROUND = [24, 44, 62];

/** The middle frame of each look in a sheet, with its name. */
export const drawGallery = (sheet: Sheet, density: number): HTMLCanvasElement => {
  let [x, y, bottom] = [GAP, GAP, 0];
  const places = jobsOf(sheet, density)
    .filter(({ look }) => !look.endsWith(shadowOf('')) && !look.startsWith('cloud-'))
    .toSorted((a, b) => a.grid.rows - b.grid.rows)
    .map((job) => {
      const width = Math.max(job.grid.columns, job.look.length * 6.5) + GAP;
      if (x + width > WIDTH) [x, y] = [GAP, bottom];
      bottom = Math.max(bottom, y + job.grid.rows + LABEL_HEIGHT + GAP);
      x += width;
      return { job, left: x - width, top: y };
    });
  const canvas = Object.assign(document.createElement('canvas'), { width: WIDTH, height: bottom });
  const pen = canvas.getContext('2d') as CanvasRenderingContext2D;
  pen.fillStyle = `rgb(${BACKGROUND.join()})`;
  pen.fillRect(0, 0, WIDTH, bottom);
  pen.fillStyle = 'white';
  pen.font = '12px sans-serif';
  for (const { job, left, top } of places) {
    const { columns, rows } = job.grid;
    const { frames } = job.traits;
    // The pixels are premultiplied, and may be light with no cover, which a 2D canvas cannot hold.
    const pixels = job
      .bake()
      .map((value, index, all) => (index % 4 === 3 ? 255 : value + BACKGROUND[index % 4] * (1 - all[index | 3] / 255)));
    const skipped = Math.floor(frames / 2) * columns;
    const image = new ImageData(pixels, columns * frames, rows);
    pen.putImageData(image, left - skipped, top + LABEL_HEIGHT, skipped, 0, columns, rows);
    pen.fillText(job.look, left, top + 10);
  }
  return canvas;
};
