import type { Page } from '@playwright/test';
import { COUNT } from '../../src/app/session';
import { RECENT_RUNS } from '../../src/platform/storage/runs';
import { readFile } from '../../src/run/files';
import { bestKey, type Best } from '../../src/run/records';
import { complete, verify } from '../../src/run/replay';
import { rulesets } from '../../src/content/rulesets';
import { setupFor } from '../unit/replays/flights';
import { holdFrames, playTicks } from './support/clock';
import { seatPlayer } from './support/player';
import { backupOf, download, filed, idled, openFile, restore, stored, storedRuns, test } from './support/saves';
import { expect } from './support/test';

// Most load the page several times.
test.slow();

const setup = setupFor('campaign');
const bestOf = (score: number, own = setup): Best => ({
  kind: 'best',
  setup: own,
  result: [score],
  cleared: false,
  at: 1e12,
});
const ticksSaved = async (page: Page) => (await storedRuns(page)).map(({ claim }) => claim.ticks).sort((a, b) => a - b);

test('with storage full the game plays, says so, and saves all of it once there is room', async ({
  player,
  page,
  site,
}) => {
  const { origin } = new URL(site.url);
  await player.cdp.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 });
  await player.open('campaign');
  await player.sees(/Storage is (full|not available)/);
  await player.press('Pause');
  await player.sees('This run could not be saved.');

  await player.cdp.send('Storage.overrideQuotaForOrigin', { origin });
  await player.press('Resume');
  await player.ticks(2);
  await player.press('Pause');
  await player.sees('Saved.');
  const { tick, hash } = await player.state();
  await page.reload();
  await player.press('Continue');
  await player.sees('Paused');
  expect(await player.state()).toMatchObject({ tick, hash });
});

test('a database that is closed and wiped under a run gets the whole run again', async ({ player, page, site }) => {
  await player.open();
  await restore(player, { runs: [filed(idled(setup, 1300))] });
  await player.press('Continue');
  await player.sees('Saved.');
  await player.cdp.send('Storage.clearDataForOrigin', { origin: new URL(site.url).origin, storageTypes: 'indexeddb' });
  await player.press('Resume');
  await player.ticks(2);
  await player.press('Pause');
  const { tick, hash } = await player.state();
  await page.waitForFunction(async () => (await indexedDB.databases()).length > 0);
  await expect.poll(() => ticksSaved(page)).toEqual([tick]);
  await player.press('Menu');
  await player.press('Continue');
  await player.sees('Paused');
  expect(await player.state()).toMatchObject({ tick, hash });
});

test('with no storage at all the game plays, and says what is not saved', async ({ player, page }) => {
  await page.addInitScript(() => Object.defineProperty(window, 'indexedDB', { value: undefined }));
  await player.open();
  await player.sees('Storage is not available');
  await player.press('Play');
  await player.sees('your runs are not being saved');
  await player.ticks(5);
});

test('damaged and newer entries are reported and left alone, and the rest still works', async ({ player, page }) => {
  const endless = bestOf(70, setupFor('endless'));
  await player.open();
  await restore(player, { records: [endless], runs: [filed(idled(setup, 100))] });
  const broken = {
    records: { [bestKey(setup)]: { kind: 'best', result: 'x' } },
    preferences: { settings: 7 },
    runs: { later: { version: 2 }, torn: null },
  };
  for (const [store, entries] of Object.entries(broken)) await stored(page, store, entries);

  await player.open();
  for (const words of [
    'records cannot be read',
    'settings cannot be read',
    'runs cannot be read',
    'from a newer version',
  ]) {
    await player.sees(words);
  }
  await page.locator('.message').tap();
  await page.getByLabel('Hard').tap();
  await restore(player, { records: [bestOf(500)] });
  await player.press('Continue');
  await player.sees('Paused');

  await player.open();
  await expect(page.getByLabel('Hard')).toBeChecked();
  for (const [store, entries] of Object.entries(broken)) expect(await stored(page, store)).toMatchObject(entries);
  expect(Object.values(await stored(page, 'records'))).toEqual(expect.arrayContaining([endless, bestOf(500)]));
});

test('two tabs keep the higher record, and make two runs of one that both take up', async ({
  player,
  page,
  context,
  site,
}) => {
  const other = await seatPlayer(await context.newPage(), site.url);
  for (const tab of [player, other]) {
    await holdFrames(tab.page, { draws: false });
    await tab.page.goto(`${site.url}?debug`);
    await expect(tab.button('Play')).toBeVisible();
  }
  await restore(other, { records: [bestOf(900)], runs: [filed(idled(setup, 1300))] });
  await restore(player, { records: [bestOf(400)] });
  expect(await stored(page, 'records')).toEqual({ [bestKey(setup)]: bestOf(900) });
  // Headless tabs are all in front at once, so the player's return to this one is simulated.
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));

  const ends = [];
  for (const tab of [player, other]) {
    await tab.press('Continue');
    await tab.sees('Saved.');
  }
  for (const [index, tab] of [player, other].entries()) {
    await tab.press('Resume');
    // The first frame after a pause plays no tick.
    await playTicks(tab.page, 1);
    await playTicks(tab.page, COUNT + 5);
    await tab.down(160, 400);
    await tab.drag(index ? 50 : -50, 0, 1);
    await tab.up();
    await playTicks(tab.page, 2);
    await tab.press('Pause');
    ends.push((await tab.state()).hash);
  }
  await player.press('Menu');
  await player.press('Records');
  await player.press('Backup');
  const contents = readFile(await download(player, 'Save backup'));
  const runs = contents.kind === 'backup' ? contents.backup.runs : [];
  expect(new Set(ends).size).toBe(2);
  expect(runs.map(({ claim }) => claim.hash).sort()).toEqual(ends.sort());
  for (const run of runs) complete(verify(rulesets, run));
});

test('old runs are dropped, but never a best or a starred one, and a bad file changes nothing', async ({
  player,
  page,
}) => {
  const lost = idled(setupFor('plane-war'));
  const ordinary = Array.from({ length: RECENT_RUNS + 3 }, (_, index) =>
    filed(lost, { id: `old-${index}`, at: 10 + index, result: [1] }),
  );
  const dear = [filed(lost, { id: 'best', at: 1, result: [2] }), filed(lost, { id: 'starred', at: 2, starred: true })];
  await player.open();
  await restore(player, { runs: [...dear, ...ordinary] });
  const before = await stored(page, 'runs');

  await openFile(
    player,
    backupOf({ records: [bestOf(1)], runs: [filed(lost), filed(lost, { id: 'bad', ruleset: 'none' })] }),
  );
  await player.sees('That is damaged');
  expect([await stored(page, 'runs'), await stored(page, 'records')]).toEqual([before, {}]);

  await player.open('campaign');
  await player.press('Pause');
  await player.press('Restart');
  const dropped = async () => {
    const now = await stored(page, 'runs');
    return Object.keys(before).filter((id) => !(id in now));
  };
  await expect.poll(dropped).toEqual(['old-0', 'old-1', 'old-2', 'old-3']);
});

test('on iOS the install steps offer progress to carry over', async ({ player, page, context, site }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.addInitScript(() => Object.assign(navigator, { standalone: false }));
  await player.open();
  await restore(player, { records: [bestOf(1234)] });
  await player.press('Install');
  await player.press('Copy my progress');
  await player.sees('Copied');

  await page.goto('about:blank');
  await player.cdp.send('Storage.clearDataForOrigin', { origin: new URL(site.url).origin, storageTypes: 'indexeddb' });
  await player.open();
  await player.press('Records');
  await player.sees('Finish a run');
  await player.press('Paste a link');
  await player.press('Open');
  await page.getByText('has been merged').tap();
  await player.press('Back');
  await player.sees('1,234');
});
