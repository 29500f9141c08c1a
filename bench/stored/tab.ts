/** Works the game's menus, and times each press until its result is on the page. */
import type { Browser, BrowserContextOptions } from '@playwright/test';
import { cpuTime, openTab, type Tab } from '../support/browser';
import { holdFrames } from '../support/thumb';

/** In milliseconds. */
export interface Timing {
  /** The main thread's time on a core, which other work on the machine hardly changes. */
  readonly cpu: number;
  readonly wall: number;
  /** The longest that the page went unanswering, or 0 if that was under 50. */
  readonly freeze: number;
}

const LONGEST_WAIT = 600_000;

/** In the page. Software GL would take every core, and the GPU holds up nothing that is timed here. */
export const skipDraws = (): void => {
  Object.assign(WebGL2RenderingContext.prototype, { drawArrays() {}, drawElements() {} });
};

/** In the page. Art and sound are made in workers. */
const skipWorkers = (): void => {
  Worker.prototype.postMessage = () => {};
};

export const skipArt = `(${String(skipDraws)})(); (${String(skipWorkers)})();`;

/** Frames come only when they are called for. */
export const openQuietTab = async (
  browser: Browser,
  skip: string | (() => void) = skipArt,
  options: BrowserContextOptions = {},
): Promise<Tab> => {
  const tab = await openTab(browser, { reducedMotion: 'reduce', ...options });
  tab.page.setDefaultTimeout(LONGEST_WAIT);
  await tab.page.addInitScript(skip);
  await tab.page.addInitScript(holdFrames);
  return tab;
};

export const press = ({ page }: Pick<Tab, 'page'>, name: string): Promise<void> =>
  page.getByRole('button', { name, exact: true }).dispatchEvent('click');

export const showTitle = async ({ page }: Pick<Tab, 'page'>, url: string): Promise<void> => {
  await page.goto('about:blank');
  await page.goto(`${url}?debug`, { waitUntil: 'networkidle' });
  await page.getByRole('button', { name: 'Records' }).waitFor();
};

/** In the page. The clock starts at the next click or choice of a file. */
const watchFor = (selector: string): { done: Promise<Omit<Timing, 'cpu'>> } => {
  let [start, freeze] = [0, 0];
  for (const type of ['click', 'change']) addEventListener(type, () => (start ||= performance.now()), true);
  const note = (tasks: PerformanceEntryList): void => {
    for (const { startTime, duration } of tasks) if (startTime + duration > start) freeze = Math.max(freeze, duration);
  };
  const tasks = new PerformanceObserver((list) => start > 0 && note(list.getEntries()));
  tasks.observe({ type: 'longtask' });
  const done = new Promise<Omit<Timing, 'cpu'>>((resolve) => {
    const changes = new MutationObserver(() => {
      if (!document.querySelector(selector)) return;
      changes.disconnect();
      const wall = performance.now() - start;
      setTimeout(() => {
        note(tasks.takeRecords());
        resolve({ wall, freeze });
      });
    });
    changes.observe(document.body, { subtree: true, childList: true });
  });
  return { done };
};

const timeUntil = async (tab: Tab, selector: string, act: () => Promise<unknown>): Promise<Timing> => {
  const watch = await tab.page.evaluateHandle(watchFor, selector);
  const cpu = await cpuTime(tab, () => act().then(() => watch.evaluate(({ done }) => done)));
  return { cpu, ...(await watch.evaluate(({ done }) => done)) };
};

export const timePress = async (tab: Tab, name: string, until: string): Promise<Timing> => {
  const button = await tab.page.getByRole('button', { name, exact: true }).elementHandle();
  return timeUntil(tab, until, () => button.dispatchEvent('click'));
};

/** From the title. */
export const timeOpening = async (tab: Tab, path: string, until: string): Promise<Timing> => {
  await press(tab, 'Records');
  await press(tab, 'Paste a link');
  const picker = await tab.page.locator('[type=file]').elementHandle();
  return timeUntil(tab, until, () => picker.setInputFiles(path));
};
