/** The numbers of a run that belong to no entity. All are plain numbers, so a spread copies them. */
import type { StageTally } from '../core/medals';

/** Only a time limit from outside the rules stops a run. */
export const Outcome = { Playing: 0, Cleared: 1, Lost: 2, Stopped: 3 } as const;
export type Outcome = (typeof Outcome)[keyof typeof Outcome];

export interface Tally {
  score: number;
  multiplier: number;
  /** Ticks until the multiplier drains a step. */
  multiplierHold: number;
  livesEarned: number;
  /** Every hit, those that a bomb undid too. */
  hitsTaken: number;
  bombsUsed: number;
  /** Empty ones included. */
  loops: number;
  caught: number;
  bestCatch: number;
  stageBestCatch: number;
  downed: number;
  escaped: number;
  peakBullets: number;
  /** A run with any is no record. */
  continues: number;
}

export interface Progress {
  tick: number;
  outcome: Outcome;
  /** The state of the run's random stream. */
  random: number;
  /** Indexes into the rules' stages, that stage's sections and that section's cues. */
  stage: number;
  section: number;
  nextCue: number;
  /** It goes on rising where stages repeat. */
  stagesCleared: number;
  /** The share of their speed that new bullets gain. */
  haste: number;
  /** Ticks into the section. It runs fast after a midboss. */
  clock: number;
  /** Ticks since the section's boss or midboss was gone; 0 until then. */
  gateOpen: number;
  /** Ground flown over in this stage, and in this tick. */
  distance: number;
  scroll: number;
  /** How far it turns a bullet that is flying straight down, in radians a second. Positive blows to the right. */
  wind: number;
}

export const createTally = (): Tally => ({
  score: 0,
  multiplier: 1,
  multiplierHold: 0,
  livesEarned: 0,
  hitsTaken: 0,
  bombsUsed: 0,
  loops: 0,
  caught: 0,
  bestCatch: 0,
  stageBestCatch: 0,
  downed: 0,
  escaped: 0,
  peakBullets: 0,
  continues: 0,
});

export const createStageTally = (): StageTally => ({
  score: 0,
  downed: 0,
  enemies: 0,
  bestCatch: 0,
  loops: 0,
  hitsTaken: 0,
  bombsUsed: 0,
  continues: 0,
});

export const createProgress = (random: number): Progress => ({
  tick: 0,
  outcome: Outcome.Playing,
  random,
  stage: 0,
  section: 0,
  nextCue: 0,
  stagesCleared: 0,
  haste: 0,
  clock: 0,
  gateOpen: 0,
  distance: 0,
  scroll: 0,
  wind: 0,
});
