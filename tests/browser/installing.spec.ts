import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, type BrowserContext } from '@playwright/test';
import { build } from 'vite';
import { en } from '../../src/app/text/en';
import { zhHant } from '../../src/app/text/zh-hant';
import { holdFrames, playTicks, UNSEEN_FLAGS } from './support/clock';
import { seatPlayer, type Player } from './support/player';
import { skipArt, stored } from './support/saves';
import { test as base, expect, watchFaults } from './support/test';
import { tour } from './support/tour';

const scriptsIn = (folder: string) => readdirSync(join(folder, 'assets')).filter((name) => name.endsWith('.js'));

interface Phone {
  /** Closes the browser, if it is open, and starts it again with all that it had stored. Gives its tab. */
  restart: (options?: { hasArt: boolean }) => Promise<Player>;
  openTab: () => Promise<Player>;
  /** Requests of the page's that have failed since the last restart. */
  failed: string[];
}

const test = base.extend<{ phone: Phone }, { nextBuild: string }>({
  // Chromium will not install from a private profile.
  phone: async ({ site }, use, info) => {
    const { launchOptions, hasTouch, isMobile, locale } = info.project.use;
    const options = {
      ...launchOptions,
      args: UNSEEN_FLAGS,
      viewport: { width: 320, height: 568 },
      hasTouch,
      isMobile,
      locale,
      serviceWorkers: 'allow',
      reducedMotion: 'reduce',
    } as const;
    const faults: string[][] = [];
    let context: BrowserContext | undefined;
    const phone: Phone = {
      failed: [],
      restart: async ({ hasArt } = { hasArt: false }) => {
        await context?.close();
        context = await chromium.launchPersistentContext(info.outputPath('profile'), options);
        faults.push(await watchFaults(context, site.url));
        if (!hasArt) await skipArt(context);
        phone.failed = [];
        return phone.openTab();
      },
      openTab: async () => {
        const page = await context!.newPage();
        page.on('requestfailed', (request) => phone.failed.push(request.url()));
        page.on('response', (response) => response.ok() || phone.failed.push(response.url()));
        await holdFrames(page, { draws: false });
        return seatPlayer(page, site.url);
      },
    };
    await use(phone);
    await context?.close();
    expect(faults.flat()).toEqual([]);
  },

  /** A second real build, with another title, in which every script has another name. */
  nextBuild: [
    async ({ browserName: _ }, use) => {
      const outDir = mkdtempSync(join(tmpdir(), 'contrail-'));
      const plugins = () => [
        {
          name: 'next-version',
          renderChunk: (code: string) => `${code};globalThis.version=2`,
          transformIndexHtml: (html: string) => html.replace('<title>Contrail', '<title>Next'),
        },
      ];
      await build({ logLevel: 'error', build: { outDir }, plugins: plugins(), worker: { plugins } });
      expect(scriptsIn(outDir).filter((name) => scriptsIn('dist').includes(name))).toEqual([]);
      await use(outDir);
      rmSync(outDir, { recursive: true });
    },
    { scope: 'worker', timeout: 120_000 },
  ],
});

test.describe.configure({ timeout: 180_000 });

const install = async (phone: Phone, url: string) => {
  const player = await phone.restart();
  await player.page.goto(url);
  await player.sees('Ready offline');
  return player;
};

/** An open game looks for a new version when it comes back to the screen after an hour. */
const comeBackLater = ({ page }: Player) =>
  page.evaluate(() => {
    const { now } = Date;
    Date.now = () => now() + 3_700_000;
    document.dispatchEvent(new Event('visibilitychange'));
  });

const fly = async (player: Player, button: string) => {
  await player.press(button);
  await player.button('Pause').waitFor();
  await playTicks(player.page, 200);
};

/** Leaves a setting, a record, a replay and a suspended run, and gives all that is stored. */
const makeSaves = async (player: Player) => {
  await player.page.getByRole('radio', { name: 'Insane' }).click();
  await fly(player, 'Play');
  while (!(await player.button('Retry').isVisible())) await playTicks(player.page, 300);
  await fly(player, 'Retry');
  await player.press('Pause');
  await player.press('Menu');
  return savesOf(player);
};

/** Chromium holds a new worker back while the old one is answering requests. */
const LOADED = { waitUntil: 'networkidle' } as const;

const savesOf = ({ page }: Player) =>
  Promise.all(['preferences', 'records', 'runs', 'parts'].map((store) => stored(page, store)));

test('it can be installed, and with the server gone it plays and opens every screen', async ({ phone, site }) => {
  const online = await install(phone, site.url);
  expect(await online.cdp.send('Page.getInstallabilityErrors')).toEqual({ installabilityErrors: [] });
  site.stop();

  const player = await phone.restart({ hasArt: true });
  await player.page.goto(`${site.url}?debug`);
  await tour(player, en, async () => {});
  await player.page.evaluate(() => (location.hash = 'play=campaign&stage=6'));
  await player.button('Pause').waitFor();
  await player.down(160, 400);
  await player.drag(40, 0);
  await playTicks(player.page, 20);
  const { players, scale } = await player.state();
  expect((players[0].x - 180) * scale).toBeCloseTo(40, 1);
  await expect.poll(() => player.page.evaluate(() => contrail.state().isDrawn)).toBe(true);
  expect(phone.failed).toEqual([]);
});

for (const visit of ['first', 'later']) {
  test(`an update on a ${visit} visit keeps every save, and works offline`, async ({ phone, site, nextBuild }) => {
    let player = await install(phone, site.url);
    const saves = await makeSaves(player);
    expect(saves.map((store) => Object.keys(store).length)).not.toContain(0);

    site.folder = nextBuild;
    if (visit === 'first') await comeBackLater(player);
    else {
      player = await phone.restart();
      await player.page.goto(site.url, LOADED);
    }
    await player.button('Update').waitFor();
    await expect(player.page).toHaveTitle('Contrail');
    await player.press('Update');
    await expect(player.page).toHaveTitle('Next');
    await player.sees('Ready offline');
    await expect(player.button('Update')).toBeHidden();
    expect(await savesOf(player)).toEqual(saves);

    site.stop();
    player = await phone.restart();
    await player.page.goto(`${site.url}?debug`);
    await expect(player.page).toHaveTitle('Next');
    await player.press('Continue');
    await player.sees('Paused');
    expect((await player.state()).hash).toBe(Object.values(saves[2]).find((run) => run.suspended)?.claim.hash);
    expect(phone.failed).toEqual([]);
  });
}

test('an update leaves a run in another tab alone, and all its screens working', async ({ phone, site, nextBuild }) => {
  const flying = await install(phone, `${site.url}?debug`);
  await fly(flying, 'Play');
  await flying.press('Pause');
  const { hash } = await flying.state();

  site.folder = nextBuild;
  const other = await phone.openTab();
  await other.page.goto(site.url, LOADED);
  await other.press('Update');
  await expect(other.page).toHaveTitle('Next');
  await other.sees('Ready offline');
  await other.page.close();

  await expect(flying.page).toHaveTitle('Contrail');
  await expect(flying.button('Update')).toBeHidden();
  expect((await flying.state()).hash).toBe(hash);
  await fly(flying, 'Resume');
  expect((await flying.state()).tick).toBeGreaterThan(300);
  await flying.press('Pause');
  await flying.press('Menu');
  await flying.press('Settings');
  await flying.page.getByRole('radio', { name: '繁體中文' }).click();
  await flying.press(zhHant.back);
  await tour(flying, zhHant, async () => {});
  expect(phone.failed).toEqual([]);

  for (let screens = 3; screens > 0; screens--) await flying.press(zhHant.back);
  await flying.press(zhHant.update);
  await expect(flying.page).toHaveTitle('Next');
});

test('a download cut halfway leaves the old version working offline', async ({ phone, site, nextBuild }) => {
  let player = await install(phone, site.url);
  Object.assign(site, { folder: nextBuild, cuts: /assets\/later-.*js$/ });
  const fate = await player.page.evaluate(async () => {
    const worker = (await (await navigator.serviceWorker.ready).update()).installing!;
    await new Promise((resolve) => worker.addEventListener('statechange', resolve));
    return worker.state;
  });
  expect(fate).toBe('redundant');
  await expect(player.button('Update')).toBeHidden();

  site.cuts = /./;
  player = await phone.restart();
  await player.page.goto(site.url);
  await player.press('Classics');
  await player.page.getByRole('button', { name: /^Rally/ }).tap();
  await player.button('Pause').waitFor();
  await expect(player.page).toHaveTitle('Contrail');
  expect(phone.failed).toEqual([]);

  site.cuts = null;
  await player.press('Pause');
  await player.press('Menu');
  await comeBackLater(player);
  await player.press('Update');
  await expect(player.page).toHaveTitle('Next');
});
