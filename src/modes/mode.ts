import type { Draft } from '../core/difficulty';
import type { Rules } from '../core/rules/ruleset';
import type { Setup } from '../core/setup';
import type { System } from '../world/space';
import type { World } from '../world/world';

/** A mode is its rules, its opening position and its list of systems. It ends when one of them sets the outcome. */
export interface Mode<Ruleset, Own extends Rules> {
  /** Settles the ruleset, and narrows it to what this set-up plays. */
  readonly rules: (ruleset: Draft<Ruleset>, setup: Setup) => Own;
  readonly begin: (world: World<Own>) => void;
  /** Puts a lost run back in play. A mode without it has no continues. */
  readonly revive?: (world: World<Own>) => void;
  readonly systems: readonly System<World<Own>>[];
}
