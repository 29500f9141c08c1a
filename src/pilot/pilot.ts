import type { Command } from '../core/command';
import type { FlightRules } from '../core/rules/ruleset';
import type { World } from '../world/world';

/** A player made of code. Seated at a world, it gives one command each time that it is asked, once a tick. */
export type Pilot = (world: World<FlightRules>, seed: number) => () => Command;
