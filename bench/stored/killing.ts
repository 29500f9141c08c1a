import { chromium, type BrowserContext } from '@playwright/test';
import { BROWSER_FLAGS, findBrowser } from '../../scripts/browser.js';
import type { Ticks } from '../../src/core/time';
import { scratchFolder } from '../support/site';
import { press, showTitle, skipArt } from './tab';

/** Plays in real time to a tick, kills the browser, starts it again, and gives how far back Continue is. */
export const lossOnKill = async (url: string, tick: Ticks): Promise<Ticks> => {
  const profile = scratchFolder();
  const launch = async (): Promise<BrowserContext> => {
    const options = { executablePath: findBrowser(), args: BROWSER_FLAGS, locale: 'en' };
    const context = await chromium.launchPersistentContext(profile, { ...options, serviceWorkers: 'block' });
    await context.addInitScript(skipArt);
    return context;
  };

  const first = await launch();
  const cdp = await first.browser()!.newBrowserCDPSession();
  const { processInfo } = await cdp.send('SystemInfo.getProcessInfo');
  const closed = first.waitForEvent('close', { timeout: 0 });
  await first.pages()[0].goto(`${url}?debug#play=campaign`);
  await first.pages()[0].waitForFunction((goal) => (globalThis.contrail?.state().run?.tick ?? 0) >= goal, tick);
  const reached = await first.pages()[0].evaluate(() => contrail.state().run!.tick);
  process.kill(processInfo.find(({ type }) => type === 'browser')!.id, 'SIGKILL');
  await closed;

  const second = await launch();
  const [page] = second.pages();
  await showTitle({ page }, url);
  await press({ page }, 'Continue');
  await page.waitForSelector('.curtain');
  const resumed = await page.evaluate(() => contrail.state().run!.tick);
  await second.close();
  return reached - resumed;
};
