/** Runs in the browser: paints the launcher icon from the game's own art, and gives it as base64. */
import type { Look } from '../../src/core/looks';
import { jobsOf } from '../../src/view/art/bake';
import { sheets } from '../../src/view/art/sheets';

/** The picture is laid out on a square of this many units, centred on (0, 0). */
const SIDE = 104;

export interface IconPlan {
  readonly size: number;
  /** Below 1 it leaves a margin for a launcher's mask. */
  readonly zoom: number;
  /** The corners' radius, as a share of the size. */
  readonly rounding: number;
}

export default ({ size, zoom, rounding }: IconPlan): string => {
  const canvas = Object.assign(document.createElement('canvas'), { width: size, height: size });
  const pen = canvas.getContext('2d') as CanvasRenderingContext2D;
  const density = (size / SIDE) * zoom;

  const place = (look: Look, x: number, y: number, scale: number, turn = 0): void => {
    const [{ grid, traits, bake }] = jobsOf({ [look]: sheets.common[look] }, density * scale * 1.5);
    // The bake is premultiplied, and its light has no cover. A canvas needs the two apart.
    const pixels = bake().map((value, index, all) => {
      const cover = Math.max(...all.subarray(index & ~3, (index | 3) + 1));
      return index % 4 === 3 ? cover : (value * 255) / cover;
    });
    const tile = new OffscreenCanvas(grid.columns, grid.rows);
    tile.getContext('2d')?.putImageData(new ImageData(pixels, grid.columns * traits.frames), 0, 0);
    pen.save();
    pen.translate(x, y);
    pen.rotate(turn);
    pen.scale(scale, scale);
    pen.drawImage(tile, grid.left, grid.top, grid.columns / grid.density, grid.rows / grid.density);
    pen.restore();
  };

  // A gradient would be dithered, which makes the file several times as large.
  pen.fillStyle = '#0a2646';
  pen.roundRect(0, 0, size, size, size * rounding);
  pen.fill();
  pen.clip();
  pen.translate(size / 2, size / 2);
  pen.scale(density, density);

  const trail = new Path2D('M-80 52C-34 52 4 32 4 4a21 21 0 00-42 0C-38 34 6 44 18 6');
  pen.lineCap = 'round';
  pen.shadowColor = '#35c2ff';
  pen.shadowBlur = density * 6;
  for (const [width, colour] of [
    [5.4, '#35c2ff'],
    [2.4, '#eafcff'],
  ] as const) {
    pen.lineWidth = width;
    pen.strokeStyle = colour;
    pen.stroke(trail);
  }
  pen.shadowColor = 'transparent';
  place('coin', -17, 4, 1.6);
  pen.shadowColor = '#000a';
  place('swift', 23, -15, 0.98, 0.24);
  return canvas.toDataURL().split(',')[1];
};
