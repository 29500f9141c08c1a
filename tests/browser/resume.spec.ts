import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { rulesets } from '../../src/content/rulesets';
import { seconds } from '../../src/core/time';
import { complete, verify } from '../../src/run/replay';
import { PAST_RULESETS, writeArchive } from '../../src/run/ruleset-file';
import { chart } from '../../src/run/timeline';
import { setupFor } from '../unit/replays/flights';
import { openHeld, playTicks } from './support/clock';
import { seatPlayer, type Player } from './support/player';
import { filed, idled, restore, skipArt, storedRuns, test } from './support/saves';
import { expect } from './support/test';

// Most load the page several times.
test.slow();

const continued = async (player: Player) => {
  await player.press('Continue');
  await expect(player.button('Resume')).toBeVisible();
  return player.state();
};

test('a reload in mid-flight loses no tick, and each mode keeps its own run', async ({ player, page }) => {
  await player.open('endless&seed=4');
  await player.ticks(20);
  await player.press('Pause');
  const endless = await player.state();

  await player.open('campaign&difficulty=hard');
  await player.down(200, 600);
  await player.drag(-70, -90);
  await player.ticks(70);
  await page.evaluate(() =>
    addEventListener('pagehide', () => (sessionStorage.left = JSON.stringify(contrail.state().run))),
  );
  await page.reload();
  const { tick, hash } = JSON.parse(await page.evaluate(() => sessionStorage.left));
  expect(await continued(player)).toMatchObject({ mode: 'campaign', tick, hash, paused: true });
  await player.press('Resume');
  await player.ticks(5);

  await player.press('Pause');
  await player.press('Menu');
  await player.press('Endless');
  expect(await continued(player)).toMatchObject({ mode: 'endless', tick: endless.tick, hash: endless.hash });
  await expect.poll(async () => (await storedRuns(page)).length).toBe(2);
});

test('a run is saved at the very tick of a hit, and as the page is hidden', async ({ player, page, site }) => {
  const lost = idled(setupFor('campaign', { difficulty: 'insane' }));
  const { hits } = complete(chart((watch) => verify(rulesets, lost, watch)));
  const saved = async () => (await storedRuns(page)).map(({ claim }) => claim);
  await openHeld(page, site.url, 'campaign&difficulty=insane');
  await playTicks(page, hits[0] + 7);
  await expect.poll(saved).toMatchObject([{ ticks: hits[0], hitsTaken: 1 }]);

  await page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange'));
  });
  await expect.poll(saved).toMatchObject([{ ticks: hits[0] + 7, hash: (await player.state()).hash }]);
});

test('killing the browser loses at most two seconds', async ({ playwright, launchOptions, site }, { outputDir }) => {
  const launch = async () => {
    const options = { ...launchOptions, hasTouch: true, viewport: { width: 320, height: 568 } };
    const context = await playwright.chromium.launchPersistentContext(join(outputDir, 'profile'), options);
    await skipArt(context);
    return { context, player: await seatPlayer(context.pages()[0], site.url) };
  };
  const first = await launch();
  const browser = await first.context.browser()!.newBrowserCDPSession();
  const { processInfo } = await browser.send('SystemInfo.getProcessInfo');
  await first.player.open('campaign');
  await first.player.ticks(seconds(3.5));
  const { tick } = await first.player.state();
  const closed = first.context.waitForEvent('close');
  process.kill(processInfo.find(({ type }) => type === 'browser')!.id, 'SIGKILL');
  await closed;

  const second = await launch();
  await second.player.open();
  const resumed = await continued(second.player);
  await second.context.close();
  expect(tick - resumed.tick).toBeLessThanOrEqual(seconds(2));
  expect(resumed.hash).toBe(idled(setupFor('campaign'), resumed.tick).claim.hash);
});

test('a link asks before it replaces a suspended run, which is then kept as a replay', async ({
  player,
  page,
  site,
}) => {
  await page.goto(site.url);
  await restore(player, { runs: [filed(idled(setupFor('campaign'), 200))] });
  await page.goto(`${site.url}#play=campaign&difficulty=hard`);
  await player.sees('A run is waiting');
  expect(await storedRuns(page)).toMatchObject([{ suspended: true }]);
  await player.press('New run');
  await expect
    .poll(async () => (await storedRuns(page)).map(({ setup, suspended }) => `${setup.difficulty} ${suspended}`).sort())
    .toEqual(['hard true', 'normal false']);
});

test('a run under other rules is kept until a version has them, and then goes on under them', async ({ player, site }, {
  outputDir,
}) => {
  const past = { ...rulesets, campaign: { ...rulesets.campaign, startY: 300 } };
  const run = idled(setupFor('campaign'), 400, past);
  await player.open();
  await restore(player, { runs: [filed(run)] });
  await player.press('Continue');
  await player.sees('from a newer version');

  cpSync(site.folder, outputDir, { recursive: true });
  site.folder = outputDir;
  writeFileSync(join(outputDir, PAST_RULESETS), writeArchive(new Map([[run.ruleset, past.campaign]])));
  await player.open();
  expect(await continued(player)).toMatchObject({ tick: 400, hash: run.claim.hash, players: [{ y: 300 }] });
});
