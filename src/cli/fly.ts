import { rulesets } from '../content/rulesets';
import { DIFFICULTIES } from '../core/difficulty';
import { SHIP_NAMES } from '../core/rules/ruleset';
import { DEFAULT_SETUP } from '../core/setup';
import { seconds } from '../core/time';
import { TINKER_NAMES } from '../core/tinker';
import { flyAs, PILOT_NAMES } from '../pilot/pilots';
import { writeReplay } from '../run/files';
import { localDate, parseChoice, parseSetup, parseWhole } from '../run/parse-setup';
import { noteTick, startRecording } from '../run/recording';
import { replayOf } from '../run/replay';
import { nameRuleset } from '../run/ruleset-file';
import { startRun } from '../run/run';
import { Outcome } from '../world/state';
import type { Subcommand } from './options';
import { JSON_OPTION, printResult } from './result';
import { writeText } from './text-files';

const DEFAULT_MINUTES = 30;
const MOST_MINUTES = 24 * 60;

export const flyCommand: Subcommand = {
  usage: 'contrail fly [SET-UP] [--pilot P] [--minutes N] [--record FILE] [--json]',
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
    record: { takes: 'FILE', help: 'Write the run to this file as a replay' },
    json: JSON_OPTION,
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
    const recording = startRecording(run);
    // The limit is no part of the rules, so a replay's hashes are of the run before it was stopped.
    const record = (): void => {
      const { outcome } = progress;
      if (outcome === Outcome.Stopped) progress.outcome = Outcome.Playing;
      noteTick(recording);
      progress.outcome = outcome;
    };
    flyAs({ ...run, systems: [...run.systems, timeLimit] }, pilot, options.record === undefined ? undefined : record);
    if (options.record !== undefined) {
      const { mode } = run.setup;
      writeText(options.record, writeReplay(replayOf(recording, nameRuleset(mode, rulesets[mode]))));
    }
    printResult(run.world, options);
  },
};
