/** All that can be done with one long run. */
import type { Browser } from '@playwright/test';
import { scatter } from '../../src/core/random';
import { writeReplay } from '../../src/run/files';
import type { Replay } from '../../src/run/replay';
import { cpuTime, type Tab } from '../support/browser';
import { saveBackup, saveFile } from './files';
import { openQuietTab, press, showTitle, timeOpening, timePress, type Timing } from './tab';

const RESUMES = 3;
const SEEKS = 100;
const REWINDS = 20;

export interface RunTimings {
  readonly steps: Record<string, Timing>;
  readonly resume: Timing;
  /** The main thread's milliseconds for each. */
  readonly seeks: number[];
  readonly rewinds: number[];
}

const timeContinue = async (tab: Tab, url: string, { claim }: Replay): Promise<Timing> => {
  await showTitle(tab, url);
  const timing = await timePress(tab, 'Continue', '.curtain');
  if ((await tab.page.evaluate(() => contrail.state().run?.hash)) !== claim.hash)
    throw new Error('It resumed wrongly.');
  // This waits its turn behind the save that Continue makes.
  await press(tab, 'Menu');
  await press(tab, 'Records');
  await timePress(tab, 'Backup', '.figures');
  return timing;
};

const timeSeek = (tab: Tab, share: number): Promise<number> =>
  cpuTime(tab, () =>
    tab.page.evaluate((place) => {
      const bar = document.querySelector('.scrub input') as HTMLInputElement;
      bar.valueAsNumber = Math.floor(place * Number(bar.max));
      bar.dispatchEvent(new Event('input'));
    }, share),
  );

export const timeRun = async (browser: Browser, url: string, replay: Replay): Promise<RunTimings> => {
  const tab = await openQuietTab(browser);
  await showTitle(tab, url);
  await timeOpening(tab, saveBackup(replay, 1, true), '.message');
  const steps: Record<string, Timing> = { 'First Continue after a backup': await timeContinue(tab, url, replay) };
  const resumes: Timing[] = [];
  while (resumes.length < RESUMES) resumes.push(await timeContinue(tab, url, replay));

  await press(tab, 'Back');
  await tab.page.getByRole('radio', { name: 'Replays' }).dispatchEvent('click');
  await tab.page.locator('.entry').first().dispatchEvent('click');
  steps['Export the file and the link'] = await timePress(tab, 'Share', '.field');

  await showTitle(tab, url);
  steps['Import and verify'] = await timeOpening(tab, saveFile(writeReplay(replay)), '.viewer');
  const seeks: number[] = [];
  while (seeks.length < SEEKS) seeks.push(await timeSeek(tab, scatter(seeks.length, 0)));

  await timeSeek(tab, 0.99);
  await timePress(tab, 'Take over from here', '.rewind');
  const button = await tab.page.locator('.rewind').elementHandle();
  const rewinds: number[] = [];
  while (rewinds.length < REWINDS) rewinds.push(await cpuTime(tab, () => button.dispatchEvent('pointerdown')));
  await tab.page.close();
  return { steps, seeks, rewinds, resume: resumes.toSorted((a, b) => a.cpu - b.cpu)[Math.floor(RESUMES / 2)] };
};
