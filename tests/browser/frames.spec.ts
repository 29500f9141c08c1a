import type { Page } from '@playwright/test';
import { framesAskedFor, holdFrames, openHeld, playTicks } from './support/clock';
import { expect, test } from './support/test';

/** Plays one frame, and gives the colour that it drew at each of these places. */
const drawAndRead = (page: Page, milliseconds: number, places: { x: number; y: number }[]) =>
  page.evaluate(
    ([elapsed, points]) => {
      playFrames(1, elapsed);
      const gl = document.querySelector('canvas')!.getContext('webgl2')!;
      return points.map(({ x, y }) => {
        const pixel = new Uint8Array(4);
        gl.readPixels(x, gl.drawingBufferHeight - y, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel);
        return [...pixel];
      });
    },
    [milliseconds, places] as const,
  );

const untilBaked = (page: Page) =>
  page.waitForFunction(() => (playFrames(1, 0, false), contrail.state().isDrawn), null, { polling: 200 });

/** Whatever was moving has five seconds to stop. Then nothing may ask for a frame, or animate without end. */
const expectRest = async (page: Page) => {
  await untilBaked(page);
  await page.evaluate(() => playFrames(30, 1000 / 6));
  expect(await framesAskedFor(page)).toBe(0);
  const endless = await page.evaluate(() =>
    document
      .getAnimations()
      .filter(({ effect, playState }) => playState === 'running' && effect!.getComputedTiming().endTime === Infinity)
      .map((animation) => (animation as CSSAnimation).animationName),
  );
  expect(endless).toEqual([]);
};

test('a drag shows in the next frame, whether or not that frame has a tick', async ({ page, player, site }) => {
  await holdFrames(page);
  await page.goto(`${site.url}?debug#play=campaign`);
  await player.button('Pause').waitFor();
  await untilBaked(page);
  const { players, scale, origin } = await player.state();
  const ship = { x: Math.round(origin.x + players[0].x * scale), y: Math.round(origin.y + players[0].y * scale) };
  await player.down(200, 700);

  for (const [milliseconds, across, ticks] of [
    [0, 100, 0],
    [1000 / 60, -200, 1],
  ]) {
    const next = { x: ship.x + across, y: ship.y };
    const [dot, ground] = await drawAndRead(page, 0, [ship, next]);
    expect(ground).not.toEqual(dot);
    const arrival = await page.evaluateHandle(() => ({
      heard: new Promise((resolve) => addEventListener('pointermove', resolve)),
    }));
    await player.drag(across, 0, 1);
    await arrival.evaluate(({ heard }) => heard.then(() => {}));
    const [left, reached] = await drawAndRead(page, milliseconds, [ship, next]);
    expect(reached).toEqual(dot);
    expect(left).not.toEqual(dot);
    expect((await player.state()).tick).toBe(ticks);
    ship.x = next.x;
  }
});

test('the title comes to rest, and a menu rests at once', async ({ page, player, site }) => {
  await holdFrames(page, { draws: false });
  await page.goto(`${site.url}?debug`, { waitUntil: 'networkidle' });
  await player.button('Play').waitFor();
  await untilBaked(page);
  await playTicks(page, 20 * 60);
  expect(await framesAskedFor(page)).toBe(1);
  await expectRest(page);

  await page.reload({ waitUntil: 'networkidle' });
  await player.press('How to play');
  await expectRest(page);
});

test('a run asks for no frames while it is paused, hidden or over', async ({ page, player, site }) => {
  await openHeld(page, site.url, 'campaign&difficulty=insane');
  // The first tip is animated.
  while (!(await page.locator('.tip svg').first().isVisible())) await playTicks(page, 30);
  expect(await framesAskedFor(page)).toBe(1);
  await player.press('Pause');
  await expectRest(page);

  await player.press('Resume');
  await playTicks(page, 60);
  expect(await framesAskedFor(page)).toBe(1);
  await page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
    Reflect.deleteProperty(document, 'hidden');
  });
  await expectRest(page);

  await player.press('Resume');
  while (!(await player.button('Retry').isVisible())) await playTicks(page, 300);
  await expectRest(page);
});

test('late frames cost resolution and not speed, and a steady 30 Hz costs neither', async ({ page, player, site }) => {
  await openHeld(page, site.url, 'campaign&difficulty=easy');
  const width = () => page.evaluate(() => document.querySelector('canvas')!.width);
  await page.evaluate(() => playFrames(120, 1000 / 30));
  expect([await width(), (await player.state()).tick]).toEqual([390, 240]);

  // On a 60 Hz screen, every other frame comes two late.
  await page.evaluate(() => {
    for (let pairs = 0; pairs < 60; pairs++) for (const ticks of [1, 3]) playFrames(1, (ticks * 1000) / 60);
  });
  expect(await width()).toBeLessThan(300);
  expect((await player.state()).tick).toBe(480);
});

test("every ground's shaders compile as the build has shortened them", async ({ page, player, site }) => {
  test.slow();
  const plays = [1, 2, 3, 4, 5, 6].map((stage) => `campaign&stage=${stage}`).concat('crash-ball');
  await openHeld(page, site.url, 'campaign');
  await playTicks(page, 1);
  for (const play of plays) {
    await page.evaluate((hash) => (location.hash = hash), `play=${play}`);
    await page.waitForFunction(() => location.hash === '' && contrail.state().run?.tick === 0, null, { polling: 50 });
    // A shader that does not compile throws from its first frame.
    await page.evaluate(() => playFrames(3, 1000 / 60));
    expect((await player.state()).tick).toBe(2);
  }
});
