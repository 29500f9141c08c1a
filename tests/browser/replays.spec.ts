import type { Page } from '@playwright/test';
import { COUNT } from '../../src/app/session';
import { rulesets } from '../../src/content/rulesets';
import { seconds } from '../../src/core/time';
import { LONGEST_LINK } from '../../src/run/challenge';
import { readFile, writeReplay } from '../../src/run/files';
import { complete, verify } from '../../src/run/replay';
import { summarise } from '../../src/run/summary';
import { chart } from '../../src/run/timeline';
import { flown, MODES, setupFor } from '../unit/replays/flights';
import { holdFrames, playTicks } from './support/clock';
import { download, filed, idled, openFile, restore, storedRuns, test } from './support/saves';
import { expect } from './support/test';

// Most load the page several times.
test.slow();

const setup = setupFor('campaign', { stage: 1, difficulty: 'insane' });
const lost = idled(setup);
const { hits } = complete(chart((watch) => verify(rulesets, lost, watch)));

test.beforeEach(({ page }) => holdFrames(page, { draws: false }));

/** The first frame after a stop only starts the clock. */
const play = async (page: Page, ticks: number) => {
  await page.evaluate(() => playFrames(1, 0));
  await playTicks(page, ticks);
};

test('a run of each mode, played by touch, verifies in Node', async ({ player, page, site }) => {
  await page.goto(`${site.url}?debug`);
  await player.sees('Play');
  const hashes: Record<string, string> = {};
  for (const mode of MODES) {
    await page.evaluate((play) => (location.hash = `play=${play}`), mode === 'daily' ? 'daily&date=2027-02-03' : mode);
    await expect.poll(() => page.evaluate(() => window.contrail?.state().run?.mode)).toBe(mode);
    await player.down(160, 400);
    await player.drag(37.5, -21.3, 2);
    await play(page, 7);
    await player.drag(-9.1, 3.3, 1);
    await player.up();
    await play(page, 13);
    await page.keyboard.press('Escape');
    hashes[mode] = (await player.state()).hash;
  }
  await player.press('Menu');
  await player.press('Records');
  await player.press('Backup');
  const contents = readFile(await download(player, 'Save backup'));
  const runs = contents.kind === 'backup' ? contents.backup.runs : [];
  const verified = runs.map((run) => [run.setup.mode, summarise(complete(verify(rulesets, run)).run.world).hash]);
  expect(Object.fromEntries(verified)).toEqual(hashes);
  expect(runs.filter(({ commands }) => !commands.some(Boolean))).toEqual([]);
});

test('a replay opens verified, seeks, and can be taken over; an altered one does not open', async ({
  player,
  page,
  site,
}) => {
  await page.goto(`${site.url}?debug`);
  await openFile(player, writeReplay({ ...lost, claim: { ...lost.claim, score: 999_999 } }));
  await page.getByText('does not play out as it claims').tap();
  expect(await storedRuns(page)).toEqual([]);

  await page.getByRole('textbox').fill(`Look at this!\r\n${writeReplay(lost).replaceAll(/.{70}/g, '$&\r\n')}.`);
  await player.press('Open');
  await player.sees(`${lost.claim.score.toLocaleString('en')} · verified`);
  await expect(page.locator('.scrub i')).toHaveCount(lost.claim.hitsTaken);
  const bar = page.getByRole('slider');
  await player.press('Speed 1×');
  await play(page, 30);
  await expect(bar).toHaveValue('60');
  await player.press('Pause');
  await play(page, 30);
  await expect(bar).toHaveValue('60');

  await player.press('Play');
  const { x, y, width, height } = (await bar.boundingBox())!;
  await player.down(x + width / 4, y + height / 2);
  await player.drag(width / 4, 0);
  await play(page, 30);
  const held = Number(await bar.inputValue());
  await play(page, 30);
  await expect(bar).toHaveValue(`${held}`);
  await player.up();
  await expect(player.button('Pause')).toBeVisible();

  const from = lost.claim.ticks - 100;
  await bar.fill(`${from}`);
  await player.press('Take over from here');
  await expect(player.button('Rewind 5 s')).toBeVisible();
  await play(page, COUNT + 20);
  expect(await player.state()).toMatchObject({ tick: from + 20, hash: idled(setup, from + 20).claim.hash });
  await player.press('Pause');
  await player.sees('Practice · Stage 1');
  await player.press('Restart');
  expect(await player.state()).toMatchObject({ tick: from });
});

test('a lost game shows its cause, retries from five seconds before, and shares as a race', async ({
  player,
  page,
  site,
}) => {
  const score = lost.claim.score.toLocaleString('en');
  await page.goto(site.url);
  await restore(player, { runs: [filed(idled(setup, lost.claim.ticks - 5))] });
  await player.press('Continue');
  await player.press('Resume');
  await play(page, COUNT + seconds(1));
  await player.sees('New best');

  await player.press('Share');
  await page.getByLabel('Your name').fill('<i>Ana</i>');
  const link = await page.getByLabel('Link').inputValue();
  expect(link.length).toBeLessThanOrEqual(LONGEST_LINK);
  expect(readFile(await download(player, 'Save replay file'))).toMatchObject({ replay: { claim: lost.claim } });
  await player.press('Back');

  await player.press('Why did I die?');
  await expect(page.getByRole('slider')).toHaveAttribute('max', `${hits.at(-1)! - 1}`);
  await play(page, seconds(7));
  await player.sees('This one');
  await player.press('Retry 5 s earlier');
  const practice = async () => (await storedRuns(page)).find((run) => run.setup.practice);
  await expect.poll(practice).toMatchObject({ ranked: false, claim: { ticks: hits.at(-1)! - seconds(5) } });
  await play(page, COUNT + seconds(7));
  await player.sees('Game over');
  await expect(page.getByText('New best')).toHaveCount(0);
  await expect.poll(practice).toBeUndefined();

  await page.goto('about:blank');
  await page.goto(link.slice(0, -40));
  await player.sees('cut short');
  await page.goto(`${link}.`);
  await player.sees('To beat: <i>Ana</i>');
  await player.sees(`${score} · claimed`);
  await player.press('Start');
  await play(page, 10);
  await expect(page.locator('.ghost')).toBeVisible();
  await player.press('Pause');
  await page.reload();
  await player.press('Continue');
  await player.sees('To beat: <i>Ana</i>');

  await player.press('Menu');
  await player.press('Records');
  await page.getByRole('button', { name: score }).tap();
  await player.press('Race');
  await player.press('New run');
  await player.sees('To beat: Your best');
  await player.sees(`${score} · verified`);
});

test('practice starts at a boss phase that has been reached, and rewinds', async ({ player, page, site }) => {
  const section = Object.keys(Object.values(rulesets.campaign.stages)[0].sections).length - 1;
  await page.goto(site.url);
  await restore(player, { records: [{ kind: 'reach', stage: 1, section, phase: 1 }] });
  await player.press('Stages');
  await player.press('Practice');
  await expect(player.button('Boss 3')).toBeDisabled();
  await player.press('Boss 2');
  await expect(page.locator('.boss-bar')).toBeVisible();
  await play(page, COUNT + seconds(5.5));
  await player.press('Rewind 5 s');
  const saved = { setup: { from: { section, phase: 1 } }, ranked: false, claim: { ticks: seconds(0.5) } };
  await expect.poll(() => storedRuns(page)).toMatchObject([saved]);
});

test('a long replay loads with progress, and can be cancelled', async ({ player, page, site }) => {
  await page.goto(`${site.url}?debug`);
  await player.sees('Play');
  await player.cdp.send('Emulation.setCPUThrottlingRate', { rate: 8 });
  await openFile(player, writeReplay(flown(setupFor('campaign', { difficulty: 'easy' }), seconds(600))));
  await expect(page.getByRole('progressbar')).toHaveAttribute('value', /^0\.\d/);
  await player.press('Cancel');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(player.button('Open a file')).toBeVisible();
});
