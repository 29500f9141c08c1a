import { rulesets } from '../content/rulesets';
import { DIFFICULTIES } from '../core/difficulty';
import { SHIP_NAMES } from '../core/rules/ruleset';
import { DEFAULT_SETUP } from '../core/setup';
import { TICKS_PER_SECOND } from '../core/time';
import { fly, PILOT_NAMES, pilots } from '../pilot/pilots';
import { parseChoice, parseSetup } from '../run/parse-setup';
import { startRun } from '../run/run';
import { summarise, type Summary } from '../run/summary';
import type { Subcommand } from './options';

const describe = ({ cleared, ticks, score, hitsTaken, bombsUsed, loops, peakBullets, hash }: Summary): string =>
  [
    `${cleared ? 'Cleared' : 'Lost'} after ${(ticks / TICKS_PER_SECOND).toFixed(1)} s with ${score.toLocaleString('en')} points.`,
    `Hits ${hitsTaken}, bombs ${bombsUsed}, loops ${loops}, most bullets ${peakBullets}, hash ${hash}.`,
  ].join('\n');

export const flyCommand: Subcommand = {
  usage: 'contrail fly [SET-UP] [--pilot P] [--json]',
  purpose: 'A pilot made of code plays one run, with no browser.',
  options: {
    mode: { takes: 'M', help: `${Object.keys(rulesets).join(', ')} (default ${DEFAULT_SETUP.mode})` },
    stage: { takes: 'N', help: 'Play this stage alone (default: all of them)' },
    difficulty: { takes: 'D', help: `${DIFFICULTIES.join(', ')} (default ${DEFAULT_SETUP.difficulty})` },
    ship: { takes: 'S', help: `${SHIP_NAMES.join(', ')} (default ${DEFAULT_SETUP.ship})` },
    seed: { takes: 'N', help: `Seeds the run and the pilot's errors (default ${DEFAULT_SETUP.seed})` },
    pilot: { takes: 'P', help: `${PILOT_NAMES.join(', ')} (default ace)` },
    json: { help: 'Print the result as one JSON object' },
  },
  run: (options) => {
    const run = startRun(rulesets, parseSetup(options, rulesets));
    fly(run, pilots[parseChoice('pilot', options.pilot ?? 'ace', PILOT_NAMES)]);
    const summary = summarise(run.world);
    console.log(options.json === undefined ? describe(summary) : JSON.stringify(summary));
  },
};
