/** A device that holds many runs. */
import type { Browser } from '@playwright/test';
import type { Replay } from '../../src/run/replay';
import { threadTime } from '../support/browser';
import { saveBackup } from './files';
import { openQuietTab, showTitle, timeOpening, timePress, type Timing } from './tab';

export const timeShelf = async (
  browser: Browser,
  url: string,
  replay: Replay,
  count: number,
): Promise<Record<string, Timing>> => {
  const tab = await openQuietTab(browser);
  const { page } = tab;
  await showTitle(tab, url);
  const merge = await timeOpening(tab, saveBackup(replay, count, false), '.message');

  await page.addInitScript(() =>
    new MutationObserver(() => document.querySelector('main button') && performance.mark('title')).observe(document, {
      subtree: true,
      childList: true,
    }),
  );
  await page.reload();
  await page.waitForSelector('main button');
  // It counts from the page's load.
  const cpu = await threadTime(tab);
  const wall = await page.evaluate(() => performance.getEntriesByName('title')[0].startTime);
  await page.waitForLoadState('networkidle');

  const list = await timePress(tab, 'Records', '.page');
  const backup = await timePress(tab, 'Backup', '.figures');
  await page.getByText(count.toLocaleString('en'), { exact: true }).waitFor({ timeout: 5000 });
  await page.close();
  return {
    'Import a backup': merge,
    'Load the title': { cpu, wall, freeze: 0 },
    'Open Records': list,
    'Make a backup': backup,
  };
};
