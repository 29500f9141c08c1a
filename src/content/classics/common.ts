/** What the classics' rulesets share. */
import type { Look } from '../../core/looks';
import type { CourtRules } from '../../core/rules/classics';
import type { LifeRules, PoolSizes, ScoreRules, Vehicle } from '../../core/rules/ruleset';
import { seconds } from '../../core/time';
import { degrees } from '../kit/guns';
import { box } from '../kit/shapes';

/** Colliders meet when they touch. One that is this much smaller has to overlap. */
export const HAIR: number = 1 / 128;

export const noPools: PoolSizes = {
  players: 1,
  shots: 0,
  enemies: 0,
  bullets: 0,
  pickups: 0,
  trail: 0,
  beams: 0,
  warnings: 0,
  balls: 0,
};

/** A box of this size that stays wholly inside the field. */
export const vehicle = (look: Look, width: number, height: number, keySpeed: number): Vehicle => ({
  look,
  shape: box(width, height),
  insetX: width / 2,
  insetY: height / 2,
  keySpeed,
  grazeRange: 0,
});

export const oneLife: LifeRules = {
  lives: 1,
  bombsPerLife: 0,
  mostBombs: 0,
  grace: 0,
  bombsAutomatically: false,
  safety: 0,
  powerLost: 0,
};

/** Each thing is worth its points and no more. */
export const plainScore: ScoreRules = {
  mostMultiplier: 1,
  catchPerStep: 1,
  hold: 0,
  drain: 0,
  graze: 0,
  loop: 0,
  mostCatch: 0,
  clear: 0,
  perLife: 0,
  perBomb: 0,
  extraLives: [],
};

export const court: Pick<CourtRules, 'pools' | 'serveDelay' | 'steer' | 'steepest'> = {
  pools: { ...noPools, players: 2, balls: 1 },
  serveDelay: seconds(1),
  steer: degrees(50),
  steepest: degrees(60),
};
