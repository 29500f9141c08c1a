import { rulesets } from '../../../src/content/rulesets';
import { BOMB, CONTINUE, FIRE, packCommand } from '../../../src/core/command';
import { scatter } from '../../../src/core/random';
import type { ModeName, Rulesets } from '../../../src/core/rules/ruleset';
import { DEFAULT_SETUP, type Setup } from '../../../src/core/setup';
import { startAt } from '../../../src/run/practice';
import { advance, startRecording, type Recording } from '../../../src/run/recording';
import { Refusal } from '../../../src/run/refusal';
import { replayOf } from '../../../src/run/replay';
import { nameRuleset } from '../../../src/run/ruleset-file';
import { canContinue, isOver } from '../../../src/run/run';

export const MODES = Object.keys(rulesets) as ModeName[];

export const setupFor = (mode: ModeName, more: Partial<Setup> = {}): Setup => ({
  ...DEFAULT_SETUP,
  mode,
  date: mode === 'daily' ? '2027-03-09' : null,
  ...more,
});

/** A restless thumb that rests now and then, bombs, and takes every continue. */
export const wander = (recording: Recording, until: number, each = () => {}) => {
  const { run } = recording;
  const { progress, commands } = run.world;
  while (progress.tick < until && (!isOver(run) || canContinue(run))) {
    const { tick } = progress;
    commands.forEach((_, player) => {
      const buttons = (tick % 1500 === 1499 ? BOMB : 0) | (tick % 90 < 30 ? FIRE : 0) | (isOver(run) ? CONTINUE : 0);
      const stir = tick % 200 < 150 ? 1 : 0;
      const across = 4 * Math.sin(tick / 23 + player) + scatter(tick, player) - 0.5;
      commands[player] = packCommand(across * stir, 3 * Math.cos(tick / 21) * stir, buttons);
    });
    advance(recording);
    each();
  }
  return recording;
};

export const begin = (setup: Setup, rules: Rulesets = rulesets) => startRecording(startAt(rules, setup));

export const seal = (recording: Recording, rules: Rulesets = rulesets) =>
  replayOf(recording, nameRuleset(recording.setup.mode, rules[recording.setup.mode]));

export const flown = (setup: Setup, ticks: number) => seal(wander(begin(setup), ticks));

/** The reason that it refuses for, or null if it does not. Any other error fails the test. */
export const reasonOf = (attempt: () => unknown) => {
  try {
    attempt();
    return null;
  } catch (error) {
    if (error instanceof Refusal) return error.reason;
    throw error;
  }
};
