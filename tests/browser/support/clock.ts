import type { Page } from '@playwright/test';
import { BROWSER_FLAGS } from '../../../scripts/browser.js';

/** For long tests that hold their frames. Compositing the menus on a software GPU would take most of their time. */
export const UNSEEN_FLAGS = [...BROWSER_FLAGS, '--disable-gpu-compositing'];

declare global {
  /** Draws this many frames, so many milliseconds apart. */
  var playFrames: (count: number, milliseconds: number, showsLast?: boolean) => void;
  var countWaitingFrames: () => number;
}

/**
 * Takes over the page's animation frames, so that a test decides when each comes, however slow the machine.
 * Frames played together are not shown, so all but the last skip their draw calls. Software GL is slow,
 * so a test that never looks at the canvas can skip them all.
 */
export const holdFrames = (page: Page, { draws = true } = {}) =>
  page.addInitScript((isDrawing) => {
    let waiting: FrameRequestCallback[] = [];
    let now = 0;
    let isHidden = false;
    const methods = WebGL2RenderingContext.prototype as unknown as Record<string, Function>;
    const { drawArrays, drawElements } = methods;
    for (const [name, draw] of Object.entries({ drawArrays, drawElements })) {
      methods[name] = function (this: WebGL2RenderingContext, ...args: unknown[]) {
        if (isDrawing && (!isHidden || this.getParameter(this.FRAMEBUFFER_BINDING))) draw.apply(this, args);
      };
    }
    window.requestAnimationFrame = (callback) => waiting.push(callback);
    window.countWaitingFrames = () => waiting.length;
    window.playFrames = (count, milliseconds, showsLast = true) => {
      for (let left = count; left > 0; left--) {
        const due = waiting;
        waiting = [];
        now += milliseconds;
        isHidden = left > 1 || !showsLast;
        for (const callback of due) {
          // As with a real frame, an error goes to the page.
          try {
            callback(now);
          } catch (error) {
            reportError(error);
          }
        }
      }
    };
  }, draws);

/** How many calls for a frame are waiting, under `holdFrames`. */
export const framesAskedFor = (page: Page) => page.evaluate(() => countWaitingFrames());

/** Opens a run under `holdFrames`, and plays the frame that starts its clock. */
export const openHeld = async (page: Page, url: string, play: string) => {
  await holdFrames(page, { draws: false });
  await page.goto(`${url}?debug#play=${play}`);
  await page.waitForFunction(() => 'contrail' in window && contrail.state().run, null, { polling: 50 });
  await page.evaluate(() => playFrames(1, 0));
};

/** Plays so many ticks, in frames of as many as a slow screen would have. */
export const playTicks = (page: Page, ticks: number) =>
  page.evaluate((count) => {
    playFrames(Math.floor(count / 10), 1000 / 6);
    playFrames(count % 10, 1000 / 60);
  }, ticks);
