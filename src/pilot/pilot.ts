import type { Command } from '../core/command';
import type { FlightRules, Rules } from '../core/rules/ruleset';
import type { Ticks } from '../core/time';
import type { World } from '../world/world';

/** A player made of code. Seated at a world, it gives one command each time that it is asked, once a tick. */
export type Pilot<Own extends Rules = FlightRules> = (world: World<Own>, seed: number) => () => Command;

/** A pilot that may also play the world forward, a command at a time, so long as it puts it back. */
export type Seer<Own extends Rules = FlightRules> = (
  world: World<Own>,
  seed: number,
  play: (command: Command) => void,
) => () => Command;

/** A pilot looks and thinks once in this many ticks. */
export const TICKS_PER_PLAN = 3;

export interface Skill {
  /** How late it sees the field: a multiple of TICKS_PER_PLAN. */
  readonly delay: Ticks;
  /** Units a second, at most. */
  readonly speed: number;
  /** It misses the place that it means to reach by up to this many units. */
  readonly error: number;
  /** It takes each bullet's velocity to be off by this share of its speed, in a direction of that bullet's own. */
  readonly misjudgement: number;
  readonly goesForLoops: boolean;
}
