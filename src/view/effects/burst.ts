/** Bursts of particles, written as data. */
import { lookId, type Look } from '../../core/looks';
import { TAU, type Angle } from '../../core/maths';
import type { Ticks } from '../../core/time';
import { NONE, spawn } from '../../world/pool';
import { roll } from './dice';
import type { Effects, Level } from './effects';

/** One kind of particle in a burst. Each particle takes from half to all of `scale`, `span` and `speed`, if there are several. */
export interface Spray {
  readonly looks: readonly number[];
  readonly level: Level;
  /** A fraction is a chance. */
  readonly count: number;
  readonly scale: number;
  readonly span: Ticks;
  /** Units a tick, along `heading`, give or take `arc`. */
  readonly speed: number;
  readonly heading: Angle;
  readonly arc: Angle;
  /** The share of its speed that it keeps each tick. */
  readonly keep: number;
  /** The share of the origin's reach that it may start in. */
  readonly spread: number;
  /** It appears between these many ticks late. */
  readonly from: Ticks;
  readonly until: Ticks;
  /** A sudden bright light, which a player can turn off. */
  readonly isFlash: boolean;
}

export type Burst = readonly Spray[];

export const spray = (looks: Look | readonly Look[], rest: Partial<Omit<Spray, 'looks'>>): Spray => ({
  looks: [looks].flat().map(lookId),
  level: 'high',
  count: 1,
  scale: 1,
  span: 20,
  speed: 0,
  heading: 0,
  arc: TAU / 2,
  keep: 0.92,
  spread: 0,
  from: 0,
  until: rest.from ?? 0,
  isFlash: false,
  ...rest,
});

const release = (effects: Effects, kind: Spray): void => {
  const { origin, Position, Velocity, Sprite, Lifetime, Drag } = effects;
  const id = spawn(effects, effects[kind.level]);
  if (id === NONE) return;
  const variety = kind.count === 1 ? 0 : 0.5;
  const heading = kind.heading + (roll() * 2 - 1) * kind.arc;
  const speed = kind.speed * Math.sqrt(origin.size) * (1 - roll() * variety * 1.5);
  Position.x[id] = origin.x + (roll() * 2 - 1) * origin.reachX * kind.spread;
  Position.y[id] = origin.y + (roll() * 2 - 1) * origin.reachY * kind.spread;
  Velocity.x[id] = Math.sin(heading) * speed;
  Velocity.y[id] = Math.cos(heading) * speed;
  Sprite.look[id] = kind.looks[Math.floor(roll() * kind.looks.length)];
  Sprite.scale[id] = kind.scale * origin.size * (1 - roll() * variety);
  Sprite.angle[id] = heading;
  Lifetime.age[id] = -Math.round(kind.from + roll() * (kind.until - kind.from));
  Lifetime.span[id] = Math.ceil(kind.span * (1 - roll() * variety));
  Drag.keep[id] = kind.keep;
  Drag.wind[id] = effects.scroll * (kind.level === 'low' ? 1 : 0.6);
};

/** Lets a burst off at the effects' origin. */
export const burst = (effects: Effects, sprays: Burst): void => {
  for (let index = 0; index < sprays.length; index++) {
    const kind = sprays[index];
    if (kind.isFlash && !effects.hasFlashes) continue;
    for (let left = Math.floor(kind.count + roll()); left > 0; left--) release(effects, kind);
  }
};
