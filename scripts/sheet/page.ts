/** Runs in the browser, and gives the sheet as base64. */
import { parseWhole } from '../../src/run/parse-setup';
import { sheets } from '../../src/view/art/sheets';
import { createFlightScene } from '../../src/view/flight/scene';
import { layOut } from '../../src/view/layout';
import { createRenderer } from '../../src/view/renderer';
import { drawGallery } from './gallery';
import { beginStage, chooseMoments, flyStage, stepUnharmed } from './moments';
import type { Request } from './request';

const CAPTION_HEIGHT = 18;
const GAP = 4;

const drawFrames = async (request: Request): Promise<HTMLCanvasElement> => {
  const run = beginStage(request);
  const scene = createFlightScene(run.world);
  const screen = document.createElement('canvas');
  const renderer = createRenderer(screen, { onStale: () => {}, onLost: () => {} });
  if (!renderer) throw new Error('This browser has no WebGL2.');
  const pixelRatio = Number(request.scale ?? 1);
  renderer.resize(layOut({ ...scene.field, insetTop: 0, insetBottom: 0, pixelRatio }, scene.field));
  renderer.draw(scene, 0);

  const moments = flyStage(request);
  const chosen = chooseMoments(moments, request);
  while (!renderer.isReady()) await new Promise((resolve) => setTimeout(resolve, 50));

  const columns = Math.min(chosen.length, parseWhole('number of columns', request.columns ?? '5', 1, 20));
  const [width, height] = [screen.width + GAP, screen.height + CAPTION_HEIGHT];
  const sheet = document.createElement('canvas');
  sheet.width = columns * width - GAP;
  sheet.height = Math.ceil(chosen.length / columns) * height;
  const pen = sheet.getContext('2d', { alpha: false }) as CanvasRenderingContext2D;
  pen.fillStyle = 'white';
  pen.font = '13px sans-serif';
  for (const moment of moments) {
    stepUnharmed(run, moment.command, request);
    scene.tick(true);
    const index = chosen.indexOf(moment);
    if (index < 0) continue;
    const [x, y] = [(index % columns) * width, Math.floor(index / columns) * height];
    renderer.draw(scene, 0);
    pen.drawImage(screen, x, y);
    pen.fillText(moment.caption, x + GAP, y + height - GAP, width - 2 * GAP);
  }
  return sheet;
};

const drawArt = (request: Request): HTMLCanvasElement => {
  const name = request.stage === '0' ? 'common' : beginStage(request).world.rules.stages[0].name;
  return drawGallery(sheets[name], Number(request.scale ?? 2));
};

export default async (request: Request): Promise<string> =>
  (request.art ? drawArt(request) : await drawFrames(request)).toDataURL(request.type, 0.86).split(',')[1];
