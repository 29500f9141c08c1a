import { expect, type Page } from '@playwright/test';
import type { Probe } from '../../../src/app/probe';

declare global {
  var contrail: Probe;
}

/** Drives the built game as a player does: with real touch events, through the browser's own input pipeline. */
export const seatPlayer = async (page: Page, url: string) => {
  const cdp = await page.context().newCDPSession(page);
  const fingers = new Map<number, { id: number; x: number; y: number }>();
  const send = (type: 'touchStart' | 'touchMove' | 'touchEnd' | 'touchCancel', touchPoints = [...fingers.values()]) =>
    cdp.send('Input.dispatchTouchEvent', { type, touchPoints });

  const state = async () => {
    const { run } = await page.evaluate(() => contrail.state());
    if (!run) throw new Error('No run is on screen.');
    return run;
  };

  const player = {
    page,
    cdp,
    state,
    /** Opens the game with the debug probe. With a set-up such as `campaign&stage=2`, it waits for the run to be in play. */
    open: async (play?: string) => {
      await page.goto('about:blank');
      await page.goto(`${url}?debug${play ? `#play=${play}` : ''}`);
      await page.waitForFunction((isPlay) => 'contrail' in window && (!isPlay || contrail.state().run?.tick), !!play);
    },
    /** Waits until the run has played this many more ticks, or has ended. */
    ticks: async (count: number) => {
      const goal = (await state()).tick + count;
      await page.waitForFunction((tick) => contrail.state().run!.tick >= tick || contrail.state().run!.over, goal);
    },
    /** Where the first player is, in CSS pixels, once all input so far has been played. */
    shipAt: async () => {
      await player.ticks(3);
      const { players, scale, origin } = await state();
      return { x: origin.x + players[0].x * scale, y: origin.y + players[0].y * scale };
    },
    down: (x: number, y: number, id = 0) => {
      fingers.set(id, { id, x, y });
      return send('touchStart');
    },
    moveTo: (x: number, y: number, id = 0) => {
      fingers.set(id, { id, x, y });
      return send('touchMove');
    },
    /** Moves a finger by so many CSS pixels, in even steps. */
    drag: async (across: number, down: number, steps = 5, id = 0) => {
      const { x, y } = fingers.get(id)!;
      for (let step = 1; step <= steps; step++) {
        await player.moveTo(x + (across * step) / steps, y + (down * step) / steps, id);
      }
      // The browser holds a move back for its next frame. An observer hears of that frame even under `holdFrames`.
      await page.evaluate(() => new Promise((resolve) => new ResizeObserver(resolve).observe(document.body)));
    },
    up: (id = 0) => {
      const lifted = fingers.get(id)!;
      fingers.delete(id);
      return send('touchEnd', [lifted]);
    },
    cancel: () => {
      fingers.clear();
      return send('touchCancel');
    },
    /** Closes two fingers across the middle of the screen, and gives the page's zoom after that. */
    pinchIn: async () => {
      const [width, height] = await page.evaluate(() => [visualViewport!.width, visualViewport!.height]);
      await player.down(width * 0.1, height / 2);
      await player.down(width * 0.9, height / 2, 1);
      await player.drag(width * -0.7, 0, 10, 1);
      await player.up(1);
      await player.up();
      return page.evaluate(() => visualViewport!.scale);
    },
    button: (name: string) => page.getByRole('button', { name, exact: true }),
    press: (name: string) => player.button(name).tap(),
    sees: (words: string | RegExp) => expect(page.getByText(words).first()).toBeVisible(),
  };
  return player;
};

export type Player = Awaited<ReturnType<typeof seatPlayer>>;
