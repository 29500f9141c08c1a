/** Sound, measured in the browser. The page is bundled here and served from memory, so it needs no built site. */
import { expect, test } from '@playwright/test';
import { build } from 'vite';

const files = new Map([['/', '<!doctype html><script type="module" src="page.js"></script>']]);

test.beforeAll(async () => {
  const { output } = await build({
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    worker: { format: 'es' },
    build: {
      write: false,
      rolldownOptions: { input: 'tests/browser/audio-page.ts', output: { entryFileNames: 'page.js' } },
    },
  });
  for (const { fileName, code, source } of output) files.set(`/${fileName}`, code ?? Buffer.from(source));
});

test.beforeEach(async ({ page, context }) => {
  await context.route('**', (route) => {
    const { pathname } = new URL(route.request().url());
    return route.fulfill({
      body: files.get(pathname),
      contentType: pathname === '/' ? 'text/html' : 'text/javascript',
    });
  });
  await page.goto('http://localhost:4420/');
});

const report = (figures) =>
  console.log(JSON.stringify(figures, (_, value) => (typeof value === 'number' ? Number(value.toFixed(1)) : value)));

test('the themes are equally loud, and each loops without a click or a gap', async ({ page }) => {
  test.slow();
  const themes = await page.evaluate(() =>
    Promise.all(loops.map(async (name) => ({ name, ...(await measureTheme(name)) }))),
  );
  for (const theme of themes) {
    report(theme);
    expect.soft(theme.peak, `${theme.name}: peak`).toBeLessThan(-1);
    expect.soft(theme.click, `${theme.name}: click`).toBeLessThan(3);
    expect.soft(theme.dip, `${theme.name}: gap`).toBeGreaterThan(-15);
  }
  const levels = themes.map(({ loudness }) => loudness);
  expect(Math.min(...levels)).toBeGreaterThan(-21);
  expect(Math.max(...levels) - Math.min(...levels)).toBeLessThan(3);
});

test('slices of music join exactly', async ({ page }) => {
  expect(await page.evaluate(() => measureJoins())).toBeLessThan(1e-4);
});

test('the busiest scene does not clip, and its effects are capped', async ({ page }) => {
  const scene = await page.evaluate(() => measureBedlam());
  report(scene);
  expect(scene.loudness).toBeGreaterThan(-15);
  expect(scene.peak).toBeLessThan(0);
  // Over 540 events a second were heard.
  expect(scene.voicesPerSecond).toBeLessThan(120);
});

test('the music ducks on a death, and comes back', async ({ page }) => {
  const [soon, later] = await page.evaluate(() => measureDuck());
  expect(soon).toBeGreaterThan(12);
  expect(Math.abs(later)).toBeLessThan(0.5);
});

test('sound starts on the first tap, and returns after every interruption', async ({ page }) => {
  const hears = (isExpected) =>
    expect.poll(() => page.evaluate(() => isSounding()), { intervals: [50] }).toBe(isExpected);
  await page.evaluate(() => (goLive(), audio.play('title')));
  await page.waitForTimeout(1000);
  expect(await page.evaluate(() => isSounding())).toBe(false);
  await page.touchscreen.tap(100, 100);
  await hears(true);

  const interruptions = [
    [() => audio.suspend(), () => audio.resume()],
    [() => audio.setPaused(true), () => audio.setPaused(false)],
    [() => audio.setVolumes({ music: 0, effects: 1 }), () => audio.setVolumes({ music: 1, effects: 0 })],
    [() => audio.play(null), () => audio.play('boss')],
  ];
  for (const [stop, start] of interruptions) {
    await page.evaluate(stop);
    await hears(false);
    await page.evaluate(start);
    await hears(true);
  }

  // As a phone call would, behind the game's back.
  await page.evaluate(() => context.suspend());
  await hears(false);
  await page.touchscreen.tap(100, 100);
  await hears(true);

  await page.evaluate(() => (audio.setPaused(true), audio.setVolumes({ music: 1, effects: 1 })));
  await hears(false);
  await page.evaluate(() => audio.cue('medal'));
  await hears(true);
});
