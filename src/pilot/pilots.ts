import { IDLE, type Command } from '../core/command';
import { InputError } from '../core/input-error';
import type { Rules } from '../core/rules/ruleset';
import { isCourt, isFlight, isOver, isShooter, step, type Run } from '../run/run';
import { gunner, keeper } from './classics';
import { seatDodger } from './dodger';
import type { Pilot, Seer, Skill } from './pilot';
import { solver } from './solver';

export const PILOT_NAMES = ['ace', 'looper', 'novice', 'solver', 'idle'] as const;
export type PilotName = (typeof PILOT_NAMES)[number];

export const ACE: Skill = { delay: 12, speed: 600, error: 2, misjudgement: 0, goesForLoops: false };
export const NOVICE: Skill = { delay: 21, speed: 300, error: 6, misjudgement: 0.1, goesForLoops: false };

const dodger =
  (skill: Skill): Pilot =>
  (world, seed) =>
    seatDodger(world, skill, seed);

export const pilots: Readonly<Record<Exclude<PilotName, 'solver'>, Pilot> & { solver: Seer }> = {
  ace: dodger(ACE),
  looper: dodger({ ...ACE, goesForLoops: true }),
  novice: dodger(NOVICE),
  solver: solver({ ...ACE, delay: 0 }),
  idle: () => () => IDLE,
};

/** Lets a pilot play a run to its end. `watch` is called after each tick, but not for those that the solver only tries. */
export const fly = <Own extends Rules>(run: Run<Own>, pilot: Seer<Own>, watch?: () => void): void => {
  const play = (command: Command): void => {
    run.world.commands[0] = command;
    step(run);
  };
  const nextCommand = pilot(run.world, run.setup.seed, play);
  while (!isOver(run)) {
    play(nextCommand());
    watch?.();
  }
};

/** Flies a run of any mode with the pilot of this name. */
export const flyAs = (run: Run, name: PilotName, watch?: () => void): void => {
  if (isFlight(run)) fly(run, pilots[name], watch);
  else if (name === 'idle') fly(run, () => () => IDLE, watch);
  else if (name === 'ace' && isCourt(run)) fly(run, keeper(ACE.speed), watch);
  else if (name === 'ace' && isShooter(run)) fly(run, gunner(ACE.speed), watch);
  else throw new InputError(`The ${name} does not play ${run.setup.mode}. Choose from: ace, idle.`);
};
