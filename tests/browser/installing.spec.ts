import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium, type TestInfo } from '@playwright/test';
import { seatPlayer } from './support/player';
import { expect, test } from './support/test';

/** A browser whose profile outlives it. Chromium will not install from a private one. */
const launch = async (info: TestInfo, url: string) => {
  const { launchOptions, viewport, hasTouch, isMobile } = info.project.use;
  const options = { ...launchOptions, viewport, hasTouch, isMobile, serviceWorkers: 'allow' as const };
  const context = await chromium.launchPersistentContext(info.outputPath('profile'), options);
  return { context, player: await seatPlayer(context.pages()[0], url) };
};

/** The built site with a new title. Its service worker differs as a real build's would: by a revision. */
const nextBuild = (info: TestInfo, title: string) => {
  const folder = info.outputPath(title);
  cpSync('dist', folder, { recursive: true });
  const edit = (file: string, from: RegExp, to: string) =>
    writeFileSync(join(folder, file), readFileSync(join(folder, file), 'utf8').replace(from, to));
  edit('index.html', /<title>Contrail/, `<title>${title}`);
  edit('sw.js', /(?=\w+","url":"index\.html)/, title);
  return folder;
};

test('it can be installed, and plays from a sub-path with the server gone', async ({ site }, info) => {
  const online = await launch(info, site.url);
  await online.player.open();
  await online.player.sees('Ready offline');
  expect(await online.player.cdp.send('Page.getInstallabilityErrors')).toEqual({ installabilityErrors: [] });
  await online.context.close();
  site.stop();

  const { context, player } = await launch(info, site.url);
  const failed: string[] = [];
  player.page.on('requestfailed', (request) => failed.push(request.url()));
  await player.open();
  await player.press('Play');
  await player.page.waitForFunction(() => contrail.state().isDrawn && contrail.state().run);
  const start = await player.shipAt();
  await player.down(200, 600);
  await player.drag(40, 0);
  expect((await player.shipAt()).x - start.x).toBeCloseTo(40, 1);
  expect(failed).toEqual([]);
  await context.close();
});

test('an update is offered between runs, and leaves a run in another tab alone', async ({ site }, info) => {
  const { context, player: flying } = await launch(info, site.url);
  await flying.open('campaign');
  await flying.press('Pause');
  const { hash } = await flying.state();
  const idle = await seatPlayer(await context.newPage(), site.url);
  await idle.page.emulateMedia({ reducedMotion: 'reduce' });
  await idle.open();
  await idle.sees('Ready offline');

  site.folder = nextBuild(info, 'second');
  await idle.page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await expect(idle.button('Update')).toBeVisible();
  await expect(flying.button('Update')).toBeHidden();
  await idle.press('Update');
  await expect(idle.page).toHaveTitle('second');

  await flying.page.bringToFront();
  await expect(flying.page).toHaveTitle('Contrail');
  expect((await flying.state()).hash).toBe(hash);
  await flying.press('Menu');
  await flying.press('Update');
  await expect(flying.page).toHaveTitle('second');
  await expect.poll(() => flying.page.evaluate(() => caches.keys())).toHaveLength(1);
  await context.close();
});

test('an update that is cut short leaves the last version working offline', async ({ site }, info) => {
  const { context, player } = await launch(info, site.url);
  await player.page.emulateMedia({ reducedMotion: 'reduce' });
  await player.open();
  await player.sees('Ready offline');

  site.folder = nextBuild(info, 'second');
  rmSync(join(site.folder, 'licenses.txt'));
  const fate = await player.page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    const found = new Promise<string>((resolve) => {
      registration.onupdatefound = () => {
        const worker = registration.installing!;
        worker.onstatechange = () => resolve(worker.state);
      };
    });
    await registration.update();
    return found;
  });
  expect(fate).toBe('redundant');

  site.stop();
  await player.open();
  await expect(player.page).toHaveTitle('Contrail');
  await expect(player.button('Play')).toBeVisible();
  await context.close();
});
