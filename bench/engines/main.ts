/** Plays one scene in each engine, in interleaved rounds, and compares their main-thread time. */
import type { Browser } from '@playwright/test';
import { cpuTime, openTab, withBrowser, type Tab } from '../support/browser';
import { judge, median, printTable } from '../support/report';
import { hostEntrants } from './pages';
import { LIFE } from './scene';

const OURS = { Contrail: 'contrail/?', 'Contrail, with guidance and leaving': 'contrail/?campaign&' };
const PEERS = { PixiJS: 'peers/pixi/?', LittleJS: 'peers/littlejs/?', Phaser: 'peers/phaser/?' };
const ENTRANTS = { ...OURS, ...PEERS };
const SIZES = [500, 2000, 10_000, 50_000];
const WARM_ROUNDS = 3;
const ROUNDS = 21;
/** Sprites drawn in a round, whatever the scene's size. */
const ROUND_SIZE = 2_000_000;
const MOST_FRAMES = 600;

/** Each entrant's median milliseconds a frame. */
const race = async (browser: Browser, url: string, bullets: number): Promise<number[]> => {
  const frames = Math.max(LIFE, Math.min(MOST_FRAMES, ROUND_SIZE / bullets));
  const tabs: Tab[] = [];
  for (const path of Object.values(ENTRANTS)) {
    const tab = await openTab(browser);
    await tab.page.goto(`${url}${path}bullets=${bullets}`);
    await tab.page.waitForFunction(() => globalThis.playScene !== undefined, null, { polling: 100, timeout: 0 });
    tabs.push(tab);
  }
  const times = tabs.map((): number[] => []);
  for (let round = -WARM_ROUNDS; round < ROUNDS; round++) {
    const hits: unknown[] = [];
    for (const [index, tab] of tabs.entries()) {
      const time = await cpuTime(tab, async () => hits.push(await tab.page.evaluate(`playScene(${frames})`)));
      if (round >= 0) times[index].push(time / frames);
    }
    if (new Set(hits).size > 1 || !hits[0]) throw new Error(`The engines count different hits: ${hits.join(', ')}.`);
  }
  for (const { page } of tabs) await page.close();
  return times.map(median);
};

export const engines = async (): Promise<void> => {
  const url = await hostEntrants([...new Set(Object.values(ENTRANTS).map((path) => path.split('/?')[0]))]);
  const columns: number[][] = [];
  await withBrowser(async (browser) => {
    for (const size of SIZES) columns.push(await race(browser, url, size));
  });
  printTable([
    ['ms a frame, at N =', ...SIZES],
    ...Object.keys(ENTRANTS).map((name, row) => [name, ...columns.map((times) => times[row].toPrecision(3))]),
  ]);
  for (const [index, size] of SIZES.entries()) {
    const lead = Math.min(...columns[index].slice(Object.keys(OURS).length)) / columns[index][0];
    const goal = index === 0 ? 1 : 2;
    judge(`${goal}× the fastest peer at N = ${size}`, `${lead.toFixed(2)}×`, lead >= goal);
  }
};
