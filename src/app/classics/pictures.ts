/** The menu's pictures: a moment of each game, put together from its own baked sprites. */
import type { Look } from '../../core/looks';
import type { ClassicName } from '../../core/rules/classics';
import type { Delivery, Order, Tile } from '../../view/art/page';

/** A picture is this many units square. */
const SPAN = 150;
const DENSITY = 1.8;
export const PICTURE_PIXELS: number = SPAN * DENSITY;

type Piece = readonly [look: Look, x: number, y: number, opacity?: number];

/** A ball, and the fading line of where it has been. */
const streaking = (look: Look, x: number, y: number, stepX: number, stepY: number): Piece[] =>
  Array.from({ length: 9 }, (_, back): Piece => [
    look,
    x - stepX * back,
    y - stepY * back,
    back === 0 ? 1 : 0.27 - back * 0.03,
  ]).toReversed();

const PIECES: Readonly<Record<ClassicName, readonly Piece[]>> = {
  'plane-war': [
    ['picture-cloud', 30, 120, 0.6],
    ['raider', 114, 38],
    ['scout', 28, 22],
    ['tracer', 62, 50],
    ['tracer', 62, 12],
    ['warhawk', 62, 108],
  ],
  thunder: [
    ['picture-cloud', 130, 20, 0.5],
    ['bandit', 38, 36],
    ['doubloon', 30, 104],
    ['doubloon', 124, 44],
    ['thunderbolt', 92, 52],
    ['thunderer', 92, 114],
  ],
  cannon: [
    ['picture-cloud', 0, 10, 0.3],
    ['invader', 36, 34],
    ['invader', 114, 44],
    ['plumb', 32, 90],
    ['cannonball', 76, 66],
    ['cannonball', 76, 24],
    ['cannon', 76, 116],
  ],
  'crash-ball': [['bumper-a', 24, 98], ['bumper-b', 126, 50], ...streaking('crash-ball', 90, 62, 5, -4)],
  rally: [['rival-bat', 94, 18], ['bat', 56, 132], ...streaking('rally-ball', 100, 56, 4.4, -7)],
};

/** A tile's first frame. A 2D canvas cannot hold light that has no cover, so that is given some. */
const imageOf = ({ grid: { columns, rows }, traits, pixels }: Tile): HTMLCanvasElement => {
  for (let pixel = 0; pixel < pixels.length; pixel += 4) {
    const cover = (pixels[pixel + 3] = Math.max(
      pixels[pixel],
      pixels[pixel + 1],
      pixels[pixel + 2],
      pixels[pixel + 3],
    ));
    for (let channel = 0; channel < 3; channel++) pixels[pixel + channel] *= 255 / cover;
  }
  const canvas = Object.assign(document.createElement('canvas'), { width: columns, height: rows });
  canvas.getContext('2d')?.putImageData(new ImageData(pixels as ImageDataArray, columns * traits.frames), 0, 0);
  return canvas;
};

type Sprites = Map<Look, { readonly image: HTMLCanvasElement; readonly tile: Tile }>;

const bake = (baker: Worker): Promise<Sprites> =>
  new Promise((resolve) => {
    const sprites: Sprites = new Map();
    baker.addEventListener('message', ({ data: { ticket, tile } }: MessageEvent<Delivery>) => {
      if (ticket !== 0) return;
      if (tile) sprites.set(tile.look, { image: imageOf(tile), tile });
      else resolve(sprites);
    });
    baker.postMessage({ ticket: 0, sheet: 'classics', density: DENSITY } satisfies Order);
  });

let baked: Promise<Sprites> | undefined;

export const drawPicture = async (baker: Worker, canvas: HTMLCanvasElement, mode: ClassicName): Promise<void> => {
  const sprites = await (baked ??= bake(baker));
  const pen = canvas.getContext('2d') as CanvasRenderingContext2D;
  for (const [look, x, y, opacity = 1] of PIECES[mode]) {
    const sprite = sprites.get(look);
    if (!sprite) throw new Error(`The classics' sheet has no ${look}.`);
    const { left, top, columns, rows, density } = sprite.tile.grid;
    // Shots are drawn pointing down, and the player's fly up.
    const flip = look === 'tracer' || look === 'thunderbolt' ? -1 : 1;
    pen.setTransform(DENSITY, 0, 0, DENSITY * flip, x * DENSITY, y * DENSITY);
    pen.globalAlpha = opacity;
    pen.drawImage(sprite.image, left, top, columns / density, rows / density);
  }
};
