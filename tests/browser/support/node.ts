import { rulesets } from '../../../src/content/rulesets';
import { DEFAULT_SETUP, type Setup } from '../../../src/core/setup';
import { hashWorld } from '../../../src/run/hash';
import { startRun, step } from '../../../src/run/run';

/** The hash that one player's commands give here, with no browser and no effects. */
export const inNode = (choices: Partial<Setup>, commands: readonly number[]) => {
  const run = startRun(rulesets, { ...DEFAULT_SETUP, ...choices });
  for (const command of commands) {
    run.world.commands[0] = command;
    step(run);
  }
  return hashWorld(run.world);
};
