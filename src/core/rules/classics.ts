/** The rules of the five classics. Every position here is a centre. */
import type { Look } from '../looks';
import type { Angle } from '../maths';
import type { Ticks } from '../time';
import type { Tinker } from '../tinker';
import type { Body } from './bodies';
import type { Enemy } from './enemies';
import type { CombatRules, Rules, Vehicle } from './ruleset';

/** A number is drawn evenly from between the two. */
export type Range = readonly [least: number, most: number];

/** A classic in which one craft shoots others. */
export interface ShooterRules extends CombatRules {
  readonly groundSpeed: number;
}

export interface Arrival {
  readonly enemy: Enemy;
  /** The share of arrivals that are of this kind. */
  readonly share: number;
  readonly speed: number;
  /** 0 stays until it leaves the field. */
  readonly life: Ticks;
}

/** Enemies come in at the top, one at a time, anywhere that they fit. */
export interface RaidRules extends ShooterRules {
  readonly arrivalEvery: Ticks;
  readonly arrivals: readonly Arrival[];
}

export interface ThunderRules extends RaidRules {
  /** Where an enemy's life ends. A shot's ends at the top of the field. */
  readonly exitY: number;
}

export interface Invader {
  readonly x: number;
  readonly y: number;
  /** Negative moves left. */
  readonly speed: number;
  readonly firstShot: Range;
}

/** What flies out of a kill. It is for the eye alone. */
export interface Shrapnel {
  readonly count: number;
  readonly speed: Range;
  readonly life: Range;
  readonly enemyLooks: readonly Look[];
  readonly cannonLooks: readonly Look[];
}

export interface CannonRules extends ShooterRules {
  readonly enemy: Enemy;
  readonly invaders: readonly Invader[];
  readonly sinkSpeed: number;
  /** How often an enemy turns for no reason, per second. */
  readonly turnRate: number;
  readonly reload: Range;
  readonly shrapnel: Shrapnel;
}

export interface CannonRuleset extends CannonRules {
  /** The values that Tinker starts from. They decide the cannon's speed and its gun's numbers. */
  readonly stock: Tinker;
  /** Enemies beyond `invaders` are like this one, spaced evenly in rows from its `y` down. */
  readonly reserve: Omit<Invader, 'x'>;
  readonly reservesPerRow: number;
  readonly rowGap: number;
}

export interface Paddle extends Vehicle {
  readonly x: number;
  readonly y: number;
}

export interface Serve {
  readonly x: number;
  readonly y: number;
  /** Its direction on each axis: 1, -1, or 0 for either, at random. */
  readonly towardX: number;
  readonly towardY: number;
}

/** Two paddles face each other along one axis, and slide along the other. */
export interface CourtRules extends Rules {
  readonly paddles: readonly [Paddle, Paddle];
  /** Its shape is a circle. */
  readonly ball: Body;
  readonly serveDelay: Ticks;
  /** After a point won by each player. A game opens with the second's. */
  readonly serves: readonly [Serve, Serve];
  /** A ball's pace is its speed on each axis when it flies diagonally. */
  readonly servePace: number;
  readonly mostPace: number;
  /** A return multiplies the pace by `paceFactor`, and then adds `paceGain`. */
  readonly paceFactor: number;
  readonly paceGain: number;
  /** How far a paddle's very end turns a return, and the steepest that one leaves at. */
  readonly steer: Angle;
  readonly steepest: Angle;
}

export interface CrashBallRules extends CourtRules {
  readonly pointsToWin: number;
}

export interface RallyRules extends CourtRules {
  readonly computerSpeed: number;
  /** Added for each round that the player has won. */
  readonly computerGain: number;
}

/** The rules that each classic is played under. */
export interface ClassicRules {
  readonly 'plane-war': RaidRules;
  readonly thunder: ThunderRules;
  readonly cannon: CannonRules;
  readonly 'crash-ball': CrashBallRules;
  readonly rally: RallyRules;
}

export type ClassicName = keyof ClassicRules;

export type ShooterName = Exclude<ClassicName, 'crash-ball' | 'rally'>;

export const CLASSIC_NAMES: readonly ClassicName[] = ['plane-war', 'thunder', 'cannon', 'crash-ball', 'rally'];
