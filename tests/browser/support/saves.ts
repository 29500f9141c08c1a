import { readFileSync } from 'node:fs';
import type { BrowserContext, Page } from '@playwright/test';
import { rulesets } from '../../../src/content/rulesets';
import type { Setup } from '../../../src/core/setup';
import type { Head } from '../../../src/platform/storage/runs';
import { writeBackup, type Backup } from '../../../src/run/files';
import { advance } from '../../../src/run/recording';
import { complete, type Replay } from '../../../src/run/replay';
import { isOver } from '../../../src/run/run';
import { begin, seal } from '../../unit/replays/flights';
import type { Player } from './player';
import { test as base } from './test';

/** These tests look at no picture and hear no sound, and making those in software is nearly all that a page costs. */
export const skipArt = (context: BrowserContext) =>
  context.addInitScript(() => {
    Object.assign(WebGL2RenderingContext.prototype, { drawArrays() {}, drawElements() {} });
    Worker.prototype.postMessage = () => {};
  });

export const test = base.extend({
  contextOptions: { reducedMotion: 'reduce' },
  viewport: { width: 320, height: 568 },
  context: async ({ context }, use) => {
    await skipArt(context);
    await use(context);
  },
});

/** A run in which nobody touches the controls, up to a tick or to its end. */
export const idled = (setup: Setup, until = Infinity, rules = rulesets) => {
  const recording = begin(setup, rules);
  while (!isOver(recording.run) && recording.run.world.progress.tick < until) advance(recording);
  return seal(recording, rules);
};

export const filed = (replay: Replay, filing: Partial<Backup['runs'][number]> = {}) => ({
  ...replay,
  ...{ id: `run-${replay.claim.hash}`, at: 1e12, suspended: replay.outcome === 0, starred: false },
  ...{ imported: false, ranked: true, result: null, ...filing },
});

export const backupOf = (contents: Partial<Backup>) =>
  complete(writeBackup({ records: [], preferences: {}, runs: [], ...contents }));

/** From the title. */
export const openFile = async (player: Player, contents: string) => {
  await player.press('Records');
  await player.press('Paste a link');
  const file = { name: 'sent.txt', mimeType: 'text/plain', buffer: Buffer.from(contents) };
  await player.page.locator('[type=file]').setInputFiles(file);
};

/** From the title, and back to it. */
export const restore = async (player: Player, contents: Partial<Backup>) => {
  await openFile(player, backupOf(contents));
  await player.page.getByText('The backup has been merged').tap();
  await player.press('Back');
  await player.press('Back');
};

export const download = async (player: Player, button: string) => {
  const [file] = await Promise.all([player.page.waitForEvent('download'), player.press(button)]);
  return readFileSync(await file.path(), 'utf8');
};

/** Puts any entries into one of the game's stores, behind its back, and gives all that the store holds. */
export const stored = (page: Page, store: string, entries: Record<string, unknown> = {}) =>
  page.evaluate(
    ([name, puts]) =>
      new Promise<Record<string, Head>>((resolve) => {
        const opening = indexedDB.open('contrail');
        opening.onsuccess = () => {
          const transaction = opening.result.transaction(name, 'readwrite');
          const shelf = transaction.objectStore(name);
          for (const [key, value] of Object.entries(puts)) shelf.put(value, key);
          const [keys, values] = [shelf.getAllKeys(), shelf.getAll()];
          transaction.oncomplete = () => {
            opening.result.close();
            resolve(Object.fromEntries(keys.result.map((key, index) => [key, values.result[index]])));
          };
        };
      }),
    [store, entries] as const,
  );

export const storedRuns = async (page: Page) => Object.values(await stored(page, 'runs'));
