import type { Difficulty } from './difficulty';
import type { ModeName, ShipName } from './rules/ruleset';

/** All that is chosen before a run. With the ruleset and the commands, it decides everything. */
export interface Setup {
  readonly mode: ModeName;
  /** One stage alone, counted from 1, or null for all of them. */
  readonly stage: number | null;
  readonly difficulty: Difficulty;
  readonly ship: ShipName;
  readonly seed: number;
  /** YYYY-MM-DD for the daily, whose seed it decides; otherwise null. */
  readonly date: string | null;
}

export const DEFAULT_SETUP: Setup = {
  mode: 'campaign',
  stage: null,
  difficulty: 'normal',
  ship: 'swift',
  seed: 1,
  date: null,
};

/** 2027-01-04 gives 20270104. */
export const seedOfDate = (date: string): number => Number(date.replaceAll('-', ''));
