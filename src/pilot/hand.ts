/** A pilot's hand: limited in speed, and never quite where the pilot thinks that it is. */
import { packCommand, type Command } from '../core/command';
import { cos, sin, TAU } from '../core/maths';
import { MovingPoint, type Point } from '../core/path';
import { randomBetween, type RandomStream } from '../core/random';
import { PER_TICK } from '../core/time';
import type { Move } from './dodge';
import type { Skill } from './pilot';

export interface Hand {
  /** Units a tick, at most. */
  readonly stride: number;
  /** How far the ship is from where the pilot means it to be. It wanders as the hand moves, and rests when that does. */
  readonly miss: Readonly<Point>;
  /** One tick of a move, from where the pilot thinks that the ship is. */
  readonly steer: (from: Point, move: Move) => Command;
}

/** A command rounds each axis by up to 1/32 unit, which must not carry it over its speed limit. */
const ROUNDING_ALLOWANCE = 0.05;
/** Units that the miss wanders for each unit flown. */
const WANDER = 0.2;

export const createHand = ({ speed, error }: Skill, chance: RandomStream): Hand => {
  const stride = speed * PER_TICK - ROUNDING_ALLOWANCE;
  const miss = new MovingPoint();
  const nextMiss = new MovingPoint();

  const chooseNextMiss = (): void => {
    const heading = randomBetween(chance, 0, TAU);
    // The root spreads misses evenly over the disc.
    const distance = Math.sqrt(randomBetween(chance, 0, 1)) * error;
    nextMiss.x = sin(heading) * distance;
    nextMiss.y = cos(heading) * distance;
  };

  const steer = (from: Point, move: Move): Command => {
    const toX = move.x - from.x;
    const toY = move.y - from.y;
    const distance = Math.sqrt(toX * toX + toY * toY);
    const meant = distance > move.stride ? move.stride / distance : 1;
    const strayX = nextMiss.x - miss.x;
    const strayY = nextMiss.y - miss.y;
    const stray = Math.sqrt(strayX * strayX + strayY * strayY);
    const wander = distance * meant * WANDER;
    const strayed = stray > wander ? wander / stray : 1;
    if (strayed === 1) chooseNextMiss();

    const dx = toX * meant + strayX * strayed;
    const dy = toY * meant + strayY * strayed;
    const share = Math.min(1, stride / Math.sqrt(dx * dx + dy * dy));
    miss.x += strayX * strayed * share;
    miss.y += strayY * strayed * share;
    return packCommand(dx * share, dy * share, 0);
  };

  return { stride, miss, steer };
};
