import { ageing } from '../../../systems/ageing';
import { siege } from '../../../systems/classics/siege';
import { trigger } from '../../../systems/classics/trigger';
import { wandering } from '../../../systems/classics/wandering';
import { collision } from '../../../systems/collision';
import { damage } from '../../../systems/damage';
import { destruction } from '../../../systems/destruction';
import { firing } from '../../../systems/firing';
import { leaving } from '../../../systems/leaving';
import { lives } from '../../../systems/lives';
import { movement } from '../../../systems/movement';
import { reaping } from '../../../systems/reaping';
import { scoring } from '../../../systems/scoring';
import { steering } from '../../../systems/steering';
import { settle } from '../../core/difficulty';
import { randomBetween } from '../../core/random';
import type { CannonRules, CannonRuleset, Invader } from '../../core/rules/classics';
import type { Gun } from '../../core/rules/weapons';
import { PER_TICK, seconds } from '../../core/time';
import type { Tinker } from '../../core/tinker';
import { spawnEnemy } from '../../world/spawn';
import type { Mode } from '../mode';
import { takeOff } from './shooter';

const lineUp = ({ field, invaders, reserve, reservesPerRow, rowGap }: CannonRuleset, count: number): Invader[] => {
  const reserves = Math.max(0, count - invaders.length);
  const extra = Array.from({ length: reserves }, (_, index): Invader => {
    const row = Math.floor(index / reservesPerRow);
    const abreast = Math.min(reservesPerRow, reserves - row * reservesPerRow);
    const x = (field.width * ((index % reservesPerRow) + 1)) / (abreast + 1);
    return { ...reserve, x, y: reserve.y + row * rowGap };
  });
  return [...invaders.slice(0, count), ...extra];
};

/** A stock shot hits with its centre alone, and a larger one with all that it has gained. */
const refit = (gun: Gun, { interval, shotSpeed, shotSize }: Tinker, stock: Tinker): Gun => {
  const shape = { halfWidth: 0, halfHeight: 0, radius: Math.max(0, shotSize - stock.shotSize) };
  const fires = { ...gun.fires, shape, scale: shotSize / stock.shotSize };
  return { ...gun, fires, every: seconds(interval / 1000), speed: shotSpeed };
};

export const cannon: Mode<CannonRuleset, CannonRules> = {
  rules: (draft, setup) => {
    const ruleset = settle(draft, setup.difficulty);
    const { ship, stock } = ruleset;
    const tinker = setup.tinker ?? stock;
    return {
      ...ruleset,
      ship: { ...ship, keySpeed: tinker.speed, weapons: [[refit(ship.weapons[0][0], tinker, stock)]] },
      invaders: lineUp(ruleset, tinker.enemies),
    };
  },

  begin: (world) => {
    const { rules, progress, Velocity, Emitter } = world;
    takeOff(world);
    for (const { x, y, speed, firstShot } of rules.invaders) {
      const id = spawnEnemy(world, rules.enemy, x, y, 1);
      Velocity.x[id] = speed * PER_TICK;
      Velocity.y[id] = rules.sinkSpeed * PER_TICK;
      Emitter.age[id] = 1 - Math.round(randomBetween(progress, ...firstShot));
    }
  },

  systems: [
    steering,
    wandering,
    movement,
    collision,
    damage,
    destruction,
    siege,
    lives,
    scoring,
    leaving,
    ageing,
    trigger,
    firing,
    reaping,
  ],
};
