/** What the browser itself costs the main thread in each real animation frame, beside what the game costs. */
import type { Browser } from '@playwright/test';
import { cpuTime, openTab, withBrowser, type Tab } from './support/browser';
import { median, printTable } from './support/report';
import { builtSite, host } from './support/site';
import { shadeOnePixel } from './support/thumb';

const FRAMES = 120;
const ROUNDS = 5;

/** In the page. */
const passFrames = async (count: number): Promise<void> => {
  for (let left = count; left > 0; left--) await new Promise(requestAnimationFrame);
};

/** In the page: the least that any WebGL game does. */
const clearForEver = (): void => {
  const canvas = Object.assign(document.createElement('canvas'), { width: innerWidth, height: innerHeight });
  const gl = document.body.appendChild(canvas).getContext('webgl2', { alpha: false, antialias: false, depth: false });
  const frame = (): void => {
    gl?.clear(gl.COLOR_BUFFER_BIT);
    requestAnimationFrame(frame);
  };
  frame();
};

const play = async ({ page }: Tab, url: string): Promise<void> => {
  await page.addInitScript(shadeOnePixel);
  await page.goto(`${url}?debug#play=campaign&difficulty=easy`);
  await page.waitForFunction(() => 'contrail' in window && contrail.state().isDrawn, null, { timeout: 120_000 });
  await page.keyboard.press('q');
};

const costOf = async (browser: Browser, prepare: (tab: Tab) => Promise<unknown>): Promise<string> => {
  const tab = await openTab(browser);
  await prepare(tab);
  const times: number[] = [];
  while (times.length < ROUNDS) times.push(await cpuTime(tab, () => tab.page.evaluate(passFrames, FRAMES)));
  await tab.page.close();
  return (median(times) / FRAMES).toFixed(2);
};

export const overhead = async (): Promise<void> => {
  const url = await host(builtSite());
  await withBrowser(async (browser) =>
    printTable([
      ['Page', 'Main-thread ms a frame'],
      ['Empty, asking for frames', await costOf(browser, async () => {})],
      ['Clearing a WebGL canvas', await costOf(browser, ({ page }) => page.evaluate(clearForEver))],
      ['The opening of stage 1', await costOf(browser, (tab) => play(tab, url))],
    ]),
  );
};
