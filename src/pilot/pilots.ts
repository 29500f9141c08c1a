import { IDLE } from '../core/command';
import type { FlightRules } from '../core/rules/ruleset';
import { isOver, step, type Run } from '../run/run';
import { dodger } from './dodger';
import type { Pilot } from './pilot';

export const PILOT_NAMES = ['ace', 'idle'] as const;
export type PilotName = (typeof PILOT_NAMES)[number];

export const pilots: Readonly<Record<PilotName, Pilot>> = {
  ace: dodger({ delay: 12, speed: 600, error: 2 }),
  idle: () => () => IDLE,
};

/** Lets a pilot play a run to its end. `watch` is called after each tick. */
export const fly = (run: Run<FlightRules>, pilot: Pilot, watch?: () => void): void => {
  const nextCommand = pilot(run.world, run.setup.seed);
  while (!isOver(run)) {
    run.world.commands[0] = nextCommand();
    step(run);
    watch?.();
  }
};
