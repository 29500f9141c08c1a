/** Resuming, seeking, importing, exporting and backing up, in the built game. */
import { seconds, TICKS_PER_SECOND } from '../../src/core/time';
import { withBrowser } from '../support/browser';
import { fly, hostWithRules } from '../support/deathless';
import { wholeCampaign } from '../support/flights';
import { judge, median, printTable } from '../support/report';
import { builtSite, host } from '../support/site';
import { lossOnKill } from './killing';
import { timeShelf } from './many-runs';
import { timeRun, type RunTimings } from './one-run';
import type { Timing } from './tab';

const KILLS = [3, 3.25, 3.5, 3.75, 3.9].map(seconds);
/** A count of runs, and the seconds that each lasts. A backup has no room for 10,000 long ones. */
const SHELVES = [
  [100, 100],
  [1000, 100],
  [10_000, 10],
];

const printTimings = (columns: Record<string, Record<string, Timing>>): void => {
  const all = Object.values(columns);
  const show = ({ cpu, wall, freeze }: Timing): string => [cpu, wall, freeze].map(Math.round).join(' / ');
  printTable([
    ['ms: CPU / clock / longest task', ...Object.keys(columns)],
    ...Object.keys(all[0]).map((name) => [name, ...all.map((column) => show(column[name]))]),
  ]);
};

export const resuming = async (): Promise<void> => {
  const url = await hostWithRules();
  // Nine seconds past a multiple of four minutes, a run is as far as it gets from a checkpoint that it can use.
  const replays = {
    'Campaign, last boss': fly('campaign', wholeCampaign().bullets.length - seconds(10)),
    'Endless, 12 min': fly('endless', seconds(12 * 60 + 9)),
    'Endless, 2 h': fly('endless', seconds(120 * 60 + 9)),
  };
  const runs: [string, RunTimings][] = [];
  for (const [name, replay] of Object.entries(replays)) {
    runs.push([name, await withBrowser((browser) => timeRun(browser, url, replay))]);
  }
  printTimings(Object.fromEntries(runs.map(([name, { resume, steps }]) => [name, { Continue: resume, ...steps }])));
  for (const [name, { resume, seeks, rewinds }] of runs) {
    judge(`${name}: Continue under 1 s`, `${Math.round(resume.wall)} ms`, resume.wall < 1000);
    for (const [what, times] of Object.entries({ seek: seeks, rewind: rewinds })) {
      const worst = Math.max(...times);
      judge(
        `${name}: ${what} under 50 ms`,
        `median ${median(times).toFixed(1)}, worst ${worst.toFixed(1)}`,
        worst < 50,
      );
    }
  }

  const losses: number[] = [];
  for (const tick of KILLS) losses.push((await lossOnKill(url, tick)) / TICKS_PER_SECOND);
  judge('a kill loses at most 2 s', losses.map((loss) => loss.toFixed(2)).join(', '), Math.max(...losses) <= 2);
};

export const storing = async (): Promise<void> => {
  const url = await host(builtSite());
  const shelves: Record<string, Record<string, Timing>> = {};
  for (const [count, length] of SHELVES) {
    const replay = fly('campaign', seconds(length));
    shelves[`${count} runs of ${length} s`] = await withBrowser((browser) => timeShelf(browser, url, replay, count));
  }
  printTimings(shelves);
};
