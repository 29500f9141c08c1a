import { IDLE, type Command } from '../core/command';
import type { FlightRules } from '../core/rules/ruleset';
import { isOver, step, type Run } from '../run/run';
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
export const fly = (run: Run<FlightRules>, pilot: Seer, watch?: () => void): void => {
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
