import { chromium, type Browser, type BrowserContextOptions, type CDPSession, type Page } from '@playwright/test';
import { BROWSER_FLAGS, findBrowser } from '../../scripts/browser.js';

export interface Tab {
  readonly page: Page;
  readonly cdp: CDPSession;
}

const PHONE: BrowserContextOptions = { viewport: { width: 390, height: 844 }, hasTouch: true, locale: 'en' };

export const withBrowser = async <Value>(use: (browser: Browser) => Promise<Value>): Promise<Value> => {
  const browser = await chromium.launch({ executablePath: findBrowser(), args: BROWSER_FLAGS });
  try {
    return await use(browser);
  } finally {
    await browser.close();
  }
};

/** A phone-sized tab with empty storage and no service worker. An error in its page fails the benchmark. */
export const openTab = async (browser: Browser, options: BrowserContextOptions = {}): Promise<Tab> => {
  const page = await browser.newPage({ ...PHONE, serviceWorkers: 'block', ...options });
  page.on('pageerror', (error) => {
    console.error(error);
    process.exitCode = 1;
  });
  const cdp = await page.context().newCDPSession(page);
  await cdp.send('Performance.enable', { timeDomain: 'threadTicks' });
  return { page, cdp };
};

export const threadTime = async ({ cdp }: Tab): Promise<number> => {
  const { metrics } = await cdp.send('Performance.getMetrics');
  return (metrics.find(({ name }) => name === 'ThreadTime')?.value ?? NaN) * 1000;
};

/** The milliseconds for which the page's main thread was on a core during some work. Waiting does not count. */
export const cpuTime = async (tab: Tab, work: () => Promise<unknown>): Promise<number> => {
  const before = await threadTime(tab);
  await work();
  return (await threadTime(tab)) - before;
};
