/** Judges a plan of "move there, then hold" by how closely each threat would pass. */
import { closestApproachSquared, length } from '../core/maths';
import type { Point } from '../core/path';
import type { Ticks } from '../core/time';
import type { Glance } from './sight';

/** How far ahead it judges. */
const HORIZON = 36;
/** Misses wider than this cost nothing. Craft get more room: they turn, and they fire. */
const BULLET_ROOM = 13;
const CRAFT_ROOM = 46;
const HIT_COST = 4000;
const CLOSE_COST = 260;

/** A circle in straight flight, placed relative to the ship. */
interface Threat {
  x: number;
  y: number;
  velocityX: number;
  velocityY: number;
  /** Centres closer than this are a hit. */
  reach: number;
  room: number;
}

export interface Threats {
  readonly list: Threat[];
  count: number;
}

export interface Outlook {
  readonly delay: Ticks;
  /** The ship's own radius, plus what its hand may be off by. */
  readonly girth: number;
  /** The farthest that any plan goes. */
  readonly range: number;
}

/** Brings each thing seen up to the present, and keeps those that any plan could meet. A long hull counts as a row of circles. */
export const gatherThreats = (glance: Glance, ship: Point, outlook: Outlook, threats: Threats): void => {
  threats.count = 0;
  for (let index = 0; index < glance.count; index++) {
    const { kind, x, y, velocityX, velocityY, halfWidth, halfHeight, radius } = glance.things[index];
    if (kind !== 'bullet' && kind !== 'craft') continue;
    const thickness = radius + Math.min(halfWidth, halfHeight) * Math.SQRT2;
    const circles = Math.ceil(Math.abs(halfWidth - halfHeight) / thickness);
    const room = kind === 'bullet' ? BULLET_ROOM : CRAFT_ROOM;
    const reach = thickness + outlook.girth;
    const farthest = outlook.range + reach + room;

    for (let circle = -circles; circle <= circles; circle++) {
      const along = circles === 0 ? 0 : circle / circles;
      const nowX = x + Math.max(0, halfWidth - halfHeight) * along + velocityX * outlook.delay - ship.x;
      const nowY = y + Math.max(0, halfHeight - halfWidth) * along + velocityY * outlook.delay - ship.y;
      if (closestApproachSquared(nowX, nowY, velocityX * HORIZON, velocityY * HORIZON) > farthest * farthest) continue;
      const threat = (threats.list[threats.count++] ??= {
        x: 0.5,
        y: 0.5,
        velocityX: 0.5,
        velocityY: 0.5,
        reach: 0.5,
        room,
      });
      threat.x = nowX;
      threat.y = nowY;
      threat.velocityX = velocityX;
      threat.velocityY = velocityY;
      threat.reach = reach;
      threat.room = room;
    }
  }
};

const costOfPass = (distanceSquared: number, { reach, room }: Threat): number => {
  if (distanceSquared >= (reach + room) * (reach + room)) return 0;
  const clearance = Math.sqrt(distanceSquared) - reach;
  const closeness = 1 - clearance / room;
  return CLOSE_COST * closeness * closeness + (clearance < 0 ? HIT_COST : 0);
};

/** The danger of moving by `move` over `ticks` and then holding. It stops counting once past `limit`. */
export const dangerOf = (threats: Threats, move: Point, ticks: number, limit: number): number => {
  const held = HORIZON - ticks;
  let danger = 0;
  for (let index = 0; index < threats.count && danger < limit; index++) {
    const threat = threats.list[index];
    const closingX = threat.velocityX * ticks - move.x;
    const closingY = threat.velocityY * ticks - move.y;
    danger += costOfPass(closestApproachSquared(threat.x, threat.y, closingX, closingY), threat);

    const thenX = threat.x + closingX;
    const thenY = threat.y + closingY;
    const holding = costOfPass(
      closestApproachSquared(thenX, thenY, threat.velocityX * held, threat.velocityY * held),
      threat,
    );
    if (holding === 0) continue;
    // What comes later can still be dodged by a later plan.
    const wait = ticks + length(thenX, thenY) / (length(threat.velocityX, threat.velocityY) + 0.1);
    danger += holding / (1 + wait / 8);
  }
  return danger;
};
