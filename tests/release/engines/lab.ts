/** Runs in the browser: plays replays and draws frames with the game's own code, to the tick. */
import { rulesets } from '../../../src/content/rulesets';
import { IDLE } from '../../../src/core/command';
import { createStream, randomBetween } from '../../../src/core/random';
import { DEFAULT_SETUP, type Setup } from '../../../src/core/setup';
import { pilots } from '../../../src/pilot/pilots';
import { startAt } from '../../../src/run/practice';
import { isFlight, isOver, step } from '../../../src/run/run';
import { createCourtScene } from '../../../src/view/classics/court-scene';
import { createFlightScene } from '../../../src/view/flight/scene';
import { layOut } from '../../../src/view/layout';
import { createRenderer } from '../../../src/view/renderer';
import { hashReplay } from './hash-replay';

const canvas = document.createElement('canvas');
const renderer = createRenderer(canvas, { onStale: () => {}, onLost: () => {} })!;

const lab = {
  hashReplay,

  /** A PNG as base64, of the run after so many ticks, which count from its first loop of so many bullets. */
  draw: async ({ setup, ticks, caught = 0 }: { setup: Partial<Setup>; ticks: number; caught?: number }) => {
    // The effects are the only part that is left to chance.
    const dice = createStream(1);
    Math.random = () => randomBetween(dice, 0, 1);
    const run = startAt(rulesets, { ...DEFAULT_SETUP, ...setup });
    const { world } = run;
    const scene = isFlight(run) ? createFlightScene(run.world) : createCourtScene(world as never);
    const pilot = isFlight(run) ? pilots.looper(run.world, 1) : () => IDLE;
    for (let left = ticks; left > 0 && !isOver(run); left -= Number(world.tally.caught >= caught)) {
      world.commands[0] = pilot();
      step(run);
      scene.tick(true);
    }
    renderer.resize(layOut({ ...scene.field, insetTop: 0, insetBottom: 0, pixelRatio: 1 }, scene.field));
    renderer.draw(scene, 0);
    while (!renderer.isReady()) await new Promise((resolve) => setTimeout(resolve, 20));
    renderer.draw(scene, 0);
    return canvas.toDataURL().split(',')[1];
  },

  /** The share of pixels in which some channel differs by more than `slack`, and the mean difference, of 255. */
  compare: async ({ pictures, slack }: { pictures: string[]; slack: number }) => {
    const [a, b] = await Promise.all(
      pictures.map(async (picture) => {
        const image = await createImageBitmap(new Blob([Uint8Array.from(atob(picture), (byte) => byte.charCodeAt(0))]));
        const pen = new OffscreenCanvas(image.width, image.height).getContext('2d')!;
        pen.drawImage(image, 0, 0);
        return pen.getImageData(0, 0, image.width, image.height).data;
      }),
    );
    const gaps = Array.from({ length: a.length / 4 }, (_, pixel) =>
      Math.max(...[0, 1, 2].map((channel) => Math.abs(a[pixel * 4 + channel] - b[pixel * 4 + channel]))),
    );
    return {
      unlike: gaps.filter((gap) => gap > slack).length / gaps.length,
      mean: gaps.reduce((sum, gap) => sum + gap) / gaps.length,
    };
  },
};

export type Lab = typeof lab;
Object.assign(window, { lab });
