/** Plays a flight in the built game as a thumb would: one drag event and one frame for each tick. */
import type { Browser } from '@playwright/test';
import type { Probe } from '../../src/app/probe';
import { moveXOf, moveYOf } from '../../src/core/command';
import type { Ticks } from '../../src/core/time';
import { hashWorld } from '../../src/run/hash';
import { openTab, type Tab } from './browser';
import type { Flight } from './flights';

interface Script {
  /** Across and down, for each tick. */
  readonly moves: readonly number[];
  readonly stageEnds: readonly Ticks[];
}

declare global {
  var contrail: Probe;
  var benchFrame: (ticks?: number) => void;
  /** Called before each frame of a flight. */
  var benchAside: (() => void) | undefined;
  var benchPlay: (until: Ticks, pause: number) => Promise<void>;
}

/** In the page: frames come when they are called for, so many ticks apart by the clock that they are given. */
export const holdFrames = (): void => {
  const waiting: (FrameRequestCallback | null)[] = [];
  const clock = { now: 0.5, count: 0 };
  window.requestAnimationFrame = (callback) => {
    waiting[clock.count++] = callback;
    return clock.count;
  };
  window.benchFrame = (ticks = 1) => {
    const due = clock.count;
    clock.now += (ticks * 1000) / 60;
    for (let index = 0; index < due; index++) waiting[index]?.(clock.now);
    waiting.copyWithin(0, due, clock.count);
    clock.count -= due;
  };
};

/** In the page, before its scripts. Software GL would take every core, so each call is made but shades one pixel. */
export const shadeOnePixel = (): void => {
  const contextOf = Reflect.get(HTMLCanvasElement.prototype, 'getContext') as (...args: unknown[]) => unknown;
  Object.assign(HTMLCanvasElement.prototype, {
    getContext(...args: unknown[]) {
      const gl = contextOf.apply(this, args);
      if (gl instanceof WebGL2RenderingContext) {
        gl.enable(gl.SCISSOR_TEST);
        gl.scissor(0, 0, 1, 1);
      }
      return gl;
    },
  });
};

/**
 * In the page. Each frame is a task of its own, so that saving, baking and sound get their turns between.
 * The game is reached through events alone, so a trace shows its script apart from `moveThumb`'s.
 */
const seatThumb = ({ moves, stageEnds }: Script): void => {
  const canvas = document.querySelector('canvas') as HTMLCanvasElement;
  // These frames come faster than any screen's, and software could not composite them all.
  canvas.style.visibility = 'hidden';

  const scale = contrail.state().run?.scale ?? NaN;
  const finger = { pointerId: 9, pointerType: 'touch', isPrimary: true, bubbles: true, clientX: 200, clientY: 600 };
  canvas.dispatchEvent(new PointerEvent('pointerdown', finger));
  const gl = canvas.getContext('webgl2') as WebGL2RenderingContext;
  const pixel = new Uint8Array(4);
  const frameEvent = new Event('frame');
  canvas.addEventListener('frame', () => benchFrame());
  const { port1, port2 } = new MessageChannel();
  let tick = 0;
  let isBetweenStages = false;

  window.benchPlay = (until, pause) =>
    new Promise((resolve) => {
      const moveThumb = (): void => {
        // A screen would not ask for a frame before the GPU had taken the last.
        gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel);
        window.benchAside?.();
        if (!isBetweenStages) {
          finger.clientX += moves[tick * 2] * scale;
          finger.clientY += moves[tick * 2 + 1] * scale;
          canvas.dispatchEvent(new PointerEvent('pointermove', finger));
          isBetweenStages = stageEnds.includes(++tick);
        }
        canvas.dispatchEvent(frameEvent);
        isBetweenStages &&= contrail.state().run?.paused === true;
        if (tick >= until) resolve();
        else if (pause > 0) setTimeout(moveThumb, pause);
        else port2.postMessage(null);
      };
      port1.onmessage = moveThumb;
      port2.postMessage(null);
    });
};

export interface Seat extends Tab {
  /** Plays on to a tick, with `pause` milliseconds between frames. */
  readonly playTo: (tick: Ticks, pause?: number) => Promise<void>;
  /** Plays to the end, which must be the pilot's own. */
  readonly finish: () => Promise<void>;
}

/** Opens the flight's run at its first tick, with its art baked and its sound on. */
export const takeSeat = async (browser: Browser, url: string, flight: Flight): Promise<Seat> => {
  const { run, commands } = flight.recording;
  const { mode, stage, difficulty, ship, seed } = run.setup;
  const { tick: length } = run.world.progress;
  const tab = await openTab(browser);
  const { page } = tab;
  await page.addInitScript(holdFrames);
  await page.addInitScript(shadeOnePixel);
  await page.goto(
    `${url}?debug#play=${mode}&difficulty=${difficulty}&ship=${ship}&seed=${seed}${stage ? `&stage=${stage}` : ''}`,
  );
  const waiting = { polling: 100, timeout: 120_000 };
  await page.waitForFunction(() => 'contrail' in window && contrail.state().run, null, waiting);
  await page.evaluate(() => benchFrame());
  await page.waitForFunction(() => contrail.state().isDrawn, null, waiting);
  await page.keyboard.press('q');
  const moves = [...commands.subarray(0, length)].flatMap((command) => [moveXOf(command), moveYOf(command)]);
  await page.evaluate(`(${String(seatThumb)})(${JSON.stringify({ moves, stageEnds: flight.stageEnds })})`);

  let played = 0;
  const playTo = (tick: Ticks, pause = 0): Promise<void> => page.evaluate(`benchPlay(${(played = tick)}, ${pause})`);
  const finish = async (): Promise<void> => {
    if (played < length) await playTo(length);
    const hash = await page.evaluate(() => contrail.state().run?.hash);
    if (hash !== hashWorld(run.world)) throw new Error("The page's run strayed from the pilot's.");
  };
  return { ...tab, playTo, finish };
};
