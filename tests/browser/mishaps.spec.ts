/** What goes wrong through no fault of the player's. */
import type { Page } from '@playwright/test';
import { holdFrames, openHeld, playTicks } from './support/clock';
import type { Player } from './support/player';
import { expect, test } from './support/test';

test.use({ viewport: { width: 320, height: 568 } });

/** The canvas alone, once all its art is there. */
const pictureOf = async (page: Page) => {
  await expect.poll(() => page.evaluate(() => (playFrames(1, 0), contrail.state().isDrawn))).toBe(true);
  await page.locator('main').evaluate((main) => (main.style.opacity = '0'));
  return page.screenshot();
};

for (const play of ['campaign&stage=6', 'thunder']) {
  test(`a lost context pauses ${play}, and its frame and hash come back`, async ({ page, player, site }) => {
    await holdFrames(page);
    await page.goto(`${site.url}?debug#play=${play}`);
    await player.button('Pause').waitFor();
    await playTicks(page, 600);
    await player.press('Pause');
    const before = await pictureOf(page);
    const { hash } = await player.state();
    await player.press('Resume');

    const gpu = await page
      .locator('body > canvas')
      .evaluateHandle((canvas: HTMLCanvasElement) => canvas.getContext('webgl2')!.getExtension('WEBGL_lose_context')!);
    for (let times = 2; times > 0; times--) {
      await gpu.evaluate((context) => context.loseContext());
      await expect.poll(() => page.evaluate(() => contrail.state().isDrawn)).toBe(false);
      await player.sees('Paused');
      expect((await page.screenshot()).equals(before)).toBe(false);
      // Nobody could dodge what is not drawn.
      await player.press('Resume');
      await playTicks(page, 120);
      await player.sees('No picture');
      await player.press('Back');
      await gpu.evaluate((context) => context.restoreContext());
      expect((await pictureOf(page)).equals(before)).toBe(true);
      expect(await player.state()).toMatchObject({ hash, paused: true });
    }
    await player.press('Resume');
    await playTicks(page, 120);
    expect((await player.state()).tick).toBeGreaterThan(600);
  });
}

/** Each breaks something that the game's own code calls. */
const BREAKAGES = {
  drawing: () => Object.defineProperty(WebGL2RenderingContext.prototype, 'drawArrays', { value: null }),
  'a tick': () => {
    const { sqrt } = Math;
    Math.sqrt = () => {
      Math.sqrt = sqrt;
      throw new Error('Just this once.');
    };
  },
  'the HUD': () => Object.defineProperty(Intl.NumberFormat.prototype, 'format', { value: null }),
};

const goOn = async (player: Player) => {
  await player.press('Reload');
  await player.press('Continue');
  await player.sees('Paused');
  return player.state();
};

for (const [place, breakIt] of Object.entries(BREAKAGES)) {
  test(`an error in ${place} keeps the run and offers a way on`, async ({ page, player, site, faults }) => {
    await openHeld(page, site.url, 'campaign');
    await playTicks(page, 330);
    await page.evaluate(breakIt);
    await playTicks(page, 200);
    await player.sees('Something broke');
    const { tick } = await player.state();

    // What is in memory cannot be trusted, so nothing leads back to it.
    for (const key of ['Escape', 'p', 'r']) await page.keyboard.press(key);
    await playTicks(page, 200);
    await player.sees('Something broke');

    const lost = tick - (await goOn(player)).tick;
    expect(lost).toBeGreaterThanOrEqual(0);
    // Half a tick cannot be saved, so the last save stands.
    expect(lost).toBeLessThanOrEqual(place === 'a tick' ? 60 : 0);
    faults.length = 0;
  });
}

test('a first visit that loses the network plays on, and offers a reload for what is missing', async ({
  page,
  player,
  site,
  faults,
}) => {
  site.cuts = /assets\/(later|languages)-.*js$/;
  await openHeld(page, site.url, 'campaign');
  await page.waitForLoadState('networkidle');
  await playTicks(page, 100);
  await player.press('Pause');
  await player.press('Menu');
  expect(faults).toEqual([]);

  await player.press('Classics');
  await player.sees('Something broke');
  faults.length = 0;
  site.cuts = null;
  expect((await goOn(player)).tick).toBe(100);
});

test('art that cannot be fetched is not passed over in silence', async ({ page, player, site, faults }) => {
  site.cuts = /assets\/worker-.*js$/;
  await page.goto(site.url);
  await player.sees('The art could not be made');
  await expect(player.button('Reload')).toBeVisible();
  faults.length = 0;
});

test('the page refuses inline scripts and styles', async ({ page, site, faults }) => {
  await holdFrames(page, { draws: false });
  await page.goto(site.url);
  await page.evaluate(() => {
    for (const tag of ['script', 'style']) document.head.appendChild(document.createElement(tag)).append('a\n{}');
  });
  await expect.poll(() => faults.join()).toMatch(/script-src.* blocked inline[^]*style-src.* blocked inline/);
  faults.length = 0;
});
