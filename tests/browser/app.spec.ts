import { holdFrames, playTicks } from './support/clock';
import { expect, test } from './support/test';

test('one tap flies; losing focus pauses and drops the finger; Resume counts in', async ({ page, player }) => {
  await player.open();
  expect(await page.evaluate(() => contrail.state().run)).toBeNull();
  await player.press('Play');
  await expect(player.button('Pause')).toBeVisible();
  await player.down(200, 300);
  const start = await player.shipAt();
  await page.evaluate(() => dispatchEvent(new Event('blur')));
  await player.sees('Paused');
  const { tick } = await player.state();
  await player.drag(50, 0);
  await player.up();
  expect(await player.state()).toMatchObject({ tick, paused: true });
  await player.press('Resume');
  expect(await player.shipAt()).toEqual(start);
});

test('turning the phone pauses', async ({ page, player }) => {
  await player.open('campaign');
  await page.setViewportSize({ width: 844, height: 390 });
  await player.sees('Paused');
  expect((await player.state()).scale).toBeCloseTo(390 / 640);
});

test('a lost run shows its results, retries at once, and leaves a best score', async ({ page, player, site }) => {
  await holdFrames(page, { draws: false });
  await page.goto(`${site.url}#play=campaign&difficulty=insane`);
  await player.button('Start').dispatchEvent('click');
  expect(page.url()).toBe(site.url);
  while (!(await player.button('Retry').isVisible())) await playTicks(page, 300);
  await player.sees('New best');
  const score = await page.locator('.total [role=img]').getAttribute('aria-label');
  await player.button('Retry').dispatchEvent('click');
  await expect(page.locator('.hud.playing .score')).toHaveText('0');

  await page.reload();
  await page.getByRole('radio', { name: 'Insane' }).dispatchEvent('click');
  await player.sees(`Best ${score}`);
});

test('a malformed link names its fault, and leaves the title working', async ({ page, player, site }) => {
  await page.goto(`${site.url}#play=campaign&difficulty=brutal`);
  await player.sees('Unknown difficulty "brutal". Choose from: easy, normal, hard, insane.');
  await expect(player.button('Play')).toBeVisible();
  expect(await page.evaluate(() => 'contrail' in window)).toBe(false);
});

test('without WebGL2 the page says so', async ({ page, player, site }) => {
  await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await page.goto(site.url);
  await player.sees('Contrail needs WebGL2');
});

test('it holds a wake lock in play and no longer', async ({ page, player }) => {
  await page.addInitScript(() => {
    if (!isSecureContext) return;
    const note = (state: string) => void (document.title = state);
    navigator.wakeLock.request = async () => (note('awake'), { release: async () => note('asleep') }) as never;
  });
  await player.open('campaign');
  await expect(page).toHaveTitle('awake');
  await player.press('Pause');
  await expect(page).toHaveTitle('asleep');
});

test('a zoom that gets past touch-action can be pinched away', async ({ page, player, site }) => {
  await holdFrames(page, { draws: false });
  await page.goto(site.url);
  await player.button('Play').waitFor();
  // Fingers get past it only by winning a race, which this stands in for.
  const allow = (action: string) =>
    page.evaluate((value) => {
      for (const element of document.querySelectorAll<HTMLElement>('*')) element.style.touchAction = value;
    }, action);
  await allow('auto');
  await player.down(190, 300);
  await player.down(200, 320, 1);
  await player.drag(100, 150, 10, 1);
  await player.cancel();
  await allow('');
  expect(await page.evaluate(() => visualViewport!.scale)).toBeGreaterThan(1.2);
  await expect.poll(player.pinchIn).toBe(1);
  await expect(page.locator('body')).toHaveCSS('touch-action', 'none');
});
