/** A first visit over a slow link: the game's title against Phaser's first frame, in turn. */
import type { Browser } from '@playwright/test';
import { hostEntrants } from './engines/pages';
import { openTab, withBrowser, type Tab } from './support/browser';
import { judge, median, printTable } from './support/report';
import { builtSite, host } from './support/site';

/** 1.6 Mbit/s, and 150 ms there and back. */
const SLOW_LINK = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 93_750 };
const ROUNDS = 11;

/** In the page: presses Play once it has been painted, and marks when the title has gone. */
const pressPlay = (): void => {
  const afterPaint = (then: () => void): number => requestAnimationFrame(() => setTimeout(then));
  let play: HTMLElement | undefined;
  const observer = new MutationObserver(() => {
    if (!play) {
      play = [...document.querySelectorAll('button')].find(({ textContent }) => textContent.trim() === 'Play');
      if (!play) return;
      afterPaint(() => {
        performance.mark('title');
        play?.click();
      });
    } else if (!play.isConnected) {
      observer.disconnect();
      performance.mark('answer');
    }
  });
  observer.observe(document, { childList: true, subtree: true });
};

const markOf = async ({ page }: Tab, name: string): Promise<number> => {
  const options = { polling: 500, timeout: 60_000 };
  return await (
    await page.waitForFunction((mark) => performance.getEntriesByName(mark)[0]?.startTime, name, options)
  ).jsonValue();
};

/** Milliseconds from the request for the page to each of its marks. */
const visit = async (browser: Browser, url: string, marks: readonly string[]): Promise<number[]> => {
  const tab = await openTab(browser);
  await tab.cdp.send('Network.enable');
  await tab.cdp.send('Network.emulateNetworkConditions', SLOW_LINK);
  await tab.page.addInitScript(pressPlay);
  await tab.page.goto(url, { waitUntil: 'commit' });
  const times: number[] = [];
  for (const mark of marks) times.push(await markOf(tab, mark));
  await tab.page.close();
  return times;
};

export const start = async (): Promise<void> => {
  const game = await host(builtSite());
  const phaser = `${await hostEntrants(['peers/phaser'])}peers/phaser/?bullets=500`;
  const rounds: number[][] = [];
  await withBrowser(async (browser) => {
    for (let round = 0; round < ROUNDS; round++) {
      rounds.push([
        ...(await visit(browser, game, ['title', 'answer'])),
        ...(await visit(browser, phaser, ['first frame'])),
      ]);
    }
  });
  const [title, answer, peer] = [0, 1, 2].map((column) => Math.round(median(rounds.map((times) => times[column]))));
  printTable([
    ['From the request to', 'ms'],
    ['The title, painted', title],
    ['Play pressed, and the run on the page', answer],
    ["Phaser's first frame", peer],
  ]);
  judge("an answer in half of Phaser's time", `${(answer / peer).toFixed(2)} of it`, answer <= peer / 2);
};
