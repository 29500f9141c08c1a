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

test('a flurry of fingers does not zoom the page', async ({ page, player, site }) => {
  await holdFrames(page, { draws: false });
  await page.goto(site.url);
  await player.button('Play').waitFor();
  for (let round = 0; round < 20; round++) {
    // Sent together, so that they come faster than the page answers.
    await Promise.all([
      player.down(200, 300),
      player.moveTo(100, 200),
      player.up(),
      player.down(190, 300, 1),
      player.moveTo(150, 280, 1),
      player.down(200, 320, 2),
      player.moveTo(300, 420, 2),
      player.moveTo(20, 120, 1),
    ]);
    await player.cancel();
  }
  expect(await page.evaluate(() => visualViewport!.scale)).toBe(1);
});
