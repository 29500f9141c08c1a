import type { Difficulty } from './difficulty';
import type { FlightName, ModeName, ShipName } from './rules/ruleset';
import type { Tinker } from './tinker';

/** Help that slows the clock. The ticks are the same, so it changes nothing in the simulation. */
export interface Assists {
  /** The share of full speed, from 0.5 to 1. */
  readonly speed: number;
  readonly slowsWhenLifted: boolean;
}

/** A point in the campaign. The stage counts from 1 and the others from 0. */
export interface Spot {
  readonly stage: number;
  readonly section: number;
  /** Of the section's boss or midboss. */
  readonly phase: number;
}

/** All that is chosen before a run. With the ruleset and the commands, it decides everything. */
export interface Setup<Name extends ModeName = ModeName> {
  readonly mode: Name;
  /** One stage alone, counted from 1, or null for all of them. */
  readonly stage: number | null;
  readonly difficulty: Difficulty;
  readonly ship: ShipName;
  readonly seed: number;
  /** YYYY-MM-DD for the daily, whose seed it decides; otherwise null. */
  readonly date: string | null;
  /** Cannon's values, if any differs from the stock ones. Such a run sets no record. */
  readonly tinker?: Tinker;
  readonly assists?: Assists;
  /** Practice can be rewound, and sets no record. */
  readonly practice?: boolean;
  /** Where in its one stage a practice begins. */
  readonly from?: Omit<Spot, 'stage'>;
}

export const isAssisted = ({ assists }: Setup): boolean =>
  assists !== undefined && (assists.speed < 1 || assists.slowsWhenLifted);

export type FlightSetup = Setup<FlightName>;

export const DEFAULT_SETUP: FlightSetup = {
  mode: 'campaign',
  stage: null,
  difficulty: 'normal',
  ship: 'swift',
  seed: 1,
  date: null,
};

/** 2027-01-04 gives 20270104. */
export const seedOfDate = (date: string): number => Number(date.replaceAll('-', ''));
