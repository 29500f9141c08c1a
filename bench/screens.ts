/** Opening each screen and starting each mode for the first time, with a year's play stored and with ten years'. */
import { setTimeout as wait } from 'node:timers/promises';
import type { Browser } from '@playwright/test';
import { en as text } from '../src/app/text/en';
import { CLASSIC_NAMES } from '../src/core/rules/classics';
import { DEFAULT_SETUP } from '../src/core/setup';
import { seconds } from '../src/core/time';
import { localDate } from '../src/run/parse-setup';
import type { Achievement } from '../src/run/records';
import { saveBackup } from './stored/files';
import { openQuietTab, showTitle, skipDraws, timeOpening } from './stored/tab';
import { cpuTime, withBrowser, type Tab } from './support/browser';
import { fly } from './support/deathless';
import { printTable } from './support/report';
import { builtSite, host } from './support/site';

const YEARS = [1, 10];
const RUNS_A_YEAR = 100;
const DAY_MS = 86_400_000;
/** Time for what a press sets going, such as a save, to be counted with it. */
const SETTLING_MS = 400;

/** A control's name, what shows once it has worked, and its row in the table, if it has one. */
type Step = readonly [control: string, until: string, row?: string];

const titled = (title: string): string => `.screen[aria-label="${title}"]`;
const open = (title: string): Step => [title, titled(title), title];
const backTo = (until: string): Step => [text.back, until];
const HOME = backTo('.title');
const PAUSE: Step = [text.pause, titled(text.paused)];
const play = (control: string, name: string): Step[] => [
  [control, '.hud.playing', `Start ${name}`],
  PAUSE,
  [text.menu, '.title'],
];

const STEPS: readonly Step[] = [
  ...[open(text.settings), open(text.bindings), backTo(titled(text.settings)), HOME, open(text.howToPlay), HOME],
  ...[open(text.stages), open(text.practice), backTo(titled(text.stages)), HOME],
  ...[open(text.records), open(text.replays), HOME],
  ...[open(text.classics), open(text.tinker), backTo(titled(text.classics)), HOME],
  [text.play, '.hud.playing', 'Start the campaign'],
  [text.pause, titled(text.paused), 'Pause'],
  [text.restart, '.hud.playing', 'Restart'],
  PAUSE,
  [text.menu, '.title', 'Back to the title'],
  ...play(text.modes.endless, text.modes.endless),
  open(text.modes.daily),
  ...play(text.flyToday, text.modes.daily),
  ...CLASSIC_NAMES.flatMap((mode): Step[] => [
    [text.classics, titled(text.classics)],
    ...play(text.modes[mode], text.modes[mode]),
  ]),
];

/** In the page. Gives the milliseconds until the answer is laid out and drawn, and until all its art is there too. */
const take = async ([control, until]: Step): Promise<number[]> => {
  const controls = [...document.querySelectorAll<HTMLElement>('button, label')];
  const target = controls.find((each) => (each.ariaLabel ?? (each.querySelector('b') ?? each).textContent) === control);
  if (!target) throw new Error(`No control says "${control}".`);
  const start = performance.now();
  const turn = (delay: number): Promise<void> => {
    if (performance.now() > start + 120_000) throw new Error(`"${control}" did not lead to ${until}.`);
    return new Promise((resolve) => setTimeout(resolve, delay));
  };
  target.click();
  do await turn(0);
  while (!document.querySelector(until)?.getBoundingClientRect());
  benchFrame();
  const answered = performance.now() - start;
  while (!contrail.state().isDrawn) await turn(20);
  return [answered, performance.now() - start];
};

const timeStep = async (tab: Tab, step: Step): Promise<string> => {
  const resting = tab.page.workers();
  let clocks: number[] = [];
  const cpu = await cpuTime(tab, async () => {
    clocks = await tab.page.evaluate(take, step);
    do await wait(SETTLING_MS);
    while (tab.page.workers().some((worker) => !resting.includes(worker)));
  });
  return [cpu, ...clocks].map(Math.round).join(' / ');
};

const dailyRecords = (days: number): Achievement[] =>
  Array.from({ length: days }, (_, index) => {
    const at = Date.now() - index * DAY_MS;
    const setup = { ...DEFAULT_SETUP, mode: 'daily', date: localDate(new Date(at)) } as const;
    return { kind: 'best', setup, result: [100_000 + index], cleared: true, at };
  });

const timeSteps = async (browser: Browser, url: string, years: number): Promise<string[]> => {
  const tab = await openQuietTab(browser, skipDraws, { deviceScaleFactor: 3 });
  const backup = saveBackup(fly('campaign', seconds(100)), years * RUNS_A_YEAR, false, dailyRecords(years * 365));
  await showTitle(tab, url);
  await timeOpening(tab, backup, '.message');
  await showTitle(tab, url);
  await tab.page.evaluate(() => benchFrame());
  await tab.page.waitForFunction(() => contrail.state().isDrawn, null, { polling: 100 });
  const timings: string[] = [];
  for (const step of STEPS) timings.push(await timeStep(tab, step));
  return timings;
};

export const screens = async (): Promise<void> => {
  const url = await host(builtSite());
  const columns: string[][] = [];
  for (const years of YEARS) columns.push(await withBrowser((browser) => timeSteps(browser, url, years)));
  printTable([
    ['ms: CPU / answered / art baked', ...YEARS.map((years) => `${years * 365} records, ${years * RUNS_A_YEAR} runs`)],
    ...STEPS.flatMap(([, , row], index) => (row ? [[row, ...columns.map((column) => column[index])]] : [])),
  ]);
};
