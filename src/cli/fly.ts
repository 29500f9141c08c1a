import { rulesets } from '../content/rulesets';
import { DIFFICULTIES } from '../core/difficulty';
import { SHIP_NAMES } from '../core/rules/ruleset';
import { DEFAULT_SETUP } from '../core/setup';
import { seconds, TICKS_PER_SECOND } from '../core/time';
import { TINKER_NAMES } from '../core/tinker';
import { flyAs, PILOT_NAMES } from '../pilot/pilots';
import { localDate, parseChoice, parseSetup, parseWhole } from '../run/parse-setup';
import { startRun } from '../run/run';
import { summarise, type Summary } from '../run/summary';
import { Outcome } from '../world/state';
import type { Subcommand } from './options';

const DEFAULT_MINUTES = 30;
const MOST_MINUTES = 24 * 60;

const describe = (ending: string, { ticks, score, hitsTaken, bombsUsed, loops, peakBullets, hash }: Summary): string =>
  [
    `${ending} after ${(ticks / TICKS_PER_SECOND).toFixed(1)} s with ${score.toLocaleString('en')} points.`,
    `Hits ${hitsTaken}, bombs ${bombsUsed}, loops ${loops}, most bullets ${peakBullets}, hash ${hash}.`,
  ].join('\n');

export const flyCommand: Subcommand = {
  usage: 'contrail fly [SET-UP] [--pilot P] [--minutes N] [--json]',
  purpose: 'A pilot made of code plays one run, with no browser.',
  options: {
    mode: { takes: 'M', help: `${Object.keys(rulesets).join(', ')} (default ${DEFAULT_SETUP.mode})` },
    stage: { takes: 'N', help: 'Play this stage alone (default: all of them)' },
    difficulty: { takes: 'D', help: `${DIFFICULTIES.join(', ')} (default ${DEFAULT_SETUP.difficulty})` },
    ship: { takes: 'S', help: `${SHIP_NAMES.join(', ')} (default ${DEFAULT_SETUP.ship})` },
    seed: { takes: 'N', help: `Seeds the run and the pilot's errors (default ${DEFAULT_SETUP.seed})` },
    date: { takes: 'YYYY-MM-DD', help: 'The day of the daily (default: today)' },
    tinker: { takes: 'K:N,…', help: `Changes Cannon's ${TINKER_NAMES.join(', ')}` },
    pilot: { takes: 'P', help: `${PILOT_NAMES.join(', ')} (default ace)` },
    minutes: { takes: 'N', help: `Stop a run that is still going after this long (default ${DEFAULT_MINUTES})` },
    json: { help: 'Print the result as one JSON object' },
  },
  run: (options) => {
    const run = startRun(rulesets, parseSetup(options, rulesets, localDate(new Date())));
    const pilot = parseChoice('pilot', options.pilot ?? 'ace', PILOT_NAMES);
    const lastTick = seconds(60 * parseWhole('minutes', options.minutes ?? `${DEFAULT_MINUTES}`, 1, MOST_MINUTES));
    const { progress } = run.world;
    // As a system, the limit also holds for a pilot that plays ahead.
    const timeLimit = (): void => {
      if (progress.tick >= lastTick && progress.outcome === Outcome.Playing) progress.outcome = Outcome.Stopped;
    };
    flyAs({ ...run, systems: [...run.systems, timeLimit] }, pilot);
    const summary = summarise(run.world);
    const ending = summary.cleared ? 'Cleared' : progress.outcome === Outcome.Lost ? 'Lost' : 'Stopped';
    console.log(options.json === undefined ? describe(ending, summary) : JSON.stringify(summary));
  },
};
