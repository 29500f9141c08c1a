/** Turns a tick's events into effects. */
import { Happening } from '../../core/events';
import { lookId } from '../../core/looks';
import { clamp } from '../../core/maths';
import type { Enemy } from '../../core/rules/enemies';
import { NONE, spawn, type Pool } from '../../world/pool';
import type { World } from '../../world/world';
import type { Figure } from '../atlas';
import { burst, type Burst } from './burst';
import * as bursts from './bursts';
import { roll } from './dice';
import type { Effects } from './effects';

/** Bursts of one size, whatever they happen to. */
const PLAIN: Partial<Record<number, Burst>> = {
  [Happening.Impact]: bursts.impact,
  [Happening.Deflected]: bursts.deflection,
  [Happening.Graze]: bursts.graze,
  [Happening.ShipStruck]: bursts.shipStruck,
  [Happening.Bomb]: bursts.bombFlash,
  [Happening.Continued]: bursts.bombFlash,
  [Happening.BulletCleared]: bursts.bulletFade,
  [Happening.LoopCorner]: bursts.loopSpark,
  [Happening.CoinCollected]: bursts.glint,
  [Happening.PowerCollected]: bursts.reward,
  [Happening.BombCollected]: bursts.reward,
  [Happening.LifeEarned]: bursts.reward,
};

/** Bursts as large as what they happen to. */
const SIZED: Partial<Record<number, Burst>> = {
  [Happening.ShieldBroken]: bursts.shieldBreak,
  [Happening.ShipLost]: bursts.shipDeath,
  [Happening.PhaseEnded]: bursts.phaseEnd,
  [Happening.BossDown]: bursts.bossDeath,
};

/** In units. */
const TREMORS: Partial<Record<number, number>> = {
  [Happening.PartBroken]: 3,
  [Happening.PhaseEnded]: 4,
  [Happening.Bomb]: 5,
  [Happening.ShipLost]: 6,
  [Happening.BossDown]: 6,
};

const DEATHS: Readonly<Record<Enemy['layer'], Burst>> = { air: bursts.inAir, land: bursts.onLand, sea: bursts.atSea };
/** The girth of a craft whose bursts are of size 1, and the largest size. */
const UNIT_GIRTH = 19;
const MOST_SIZE = 2.8;
/** A craft of this size or more leaves a wreck, and shakes the picture. */
const HEAVY = 1.35;
const FALL_TICKS = 44;
const HULK_TICKS = 1400;

const isEnemy = (rule: unknown): rule is Enemy => (rule as Partial<Enemy> | undefined)?.type === 'enemy';

/** Gives the function to call after each step, with the atlas's figures. */
export const react = ({ events, catalogue }: World, effects: Effects): ((figures: readonly Figure[]) => void) => {
  const { origin, Position, Velocity, Sprite, Lifetime, Drag } = effects;
  const layers = new Map(catalogue.rules.filter(isEnemy).map(({ look, layer }) => [lookId(look), layer]));

  const leaveWreck = (event: number, pool: Pool, span: number): number => {
    const id = spawn(effects, pool);
    if (id === NONE) return NONE;
    Position.x[id] = origin.x;
    Position.y[id] = origin.y;
    Sprite.look[id] = events.look[event];
    Sprite.angle[id] = events.angle[event];
    Lifetime.span[id] = span;
    return id;
  };

  const bringDown = (event: number): void => {
    const layer = layers.get(events.look[event]) ?? 'air';
    const isPart = events.type[event] === Happening.PartBroken;
    burst(effects, isPart ? bursts.inAir : DEATHS[layer]);
    if (origin.size >= HEAVY) effects.tremor = Math.max(effects.tremor, 2.5);
    if (layer === 'land' && !isPart) leaveWreck(event, effects.hulks, HULK_TICKS);
    else if (isPart || origin.size >= HEAVY) {
      const id = leaveWreck(event, effects.wrecks, FALL_TICKS);
      Velocity.x[id] = roll() * 2 - 1;
      Velocity.y[id] = 0.8;
      Drag.keep[id] = 1;
    }
  };

  const wreckBoss = (event: number, { fittings }: Figure): void => {
    leaveWreck(event, effects.wrecks, bursts.BOSS_THROES + 12);
    for (let next = 0; next < fittings.length; next++) {
      origin.x = events.x[event] + fittings[next].x;
      origin.y = events.y[event] + fittings[next].y;
      if (fittings[next].isHull) burst(effects, bursts.hullFire);
    }
  };

  return (figures) => {
    for (let event = 0; event < events.count; event++) {
      const type = events.type[event];
      const plain = PLAIN[type];
      const { girth, width, height } = figures[events.look[event]];
      origin.x = events.x[event];
      origin.y = events.y[event];
      origin.size = plain ? 1 : clamp(girth / UNIT_GIRTH, 0.75, MOST_SIZE);
      origin.reachX = width / 2;
      origin.reachY = height / 2;
      effects.tremor = Math.max(effects.tremor, TREMORS[type] ?? 0);
      const sprays = plain ?? SIZED[type];
      if (sprays) burst(effects, sprays);
      if (type === Happening.BossDown) wreckBoss(event, figures[events.look[event]]);
      if (type === Happening.EnemyDown || type === Happening.PartBroken || type === Happening.Burst) bringDown(event);
    }
  };
};
