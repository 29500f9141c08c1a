import { Happening, type Events } from '../../core/events';
import { lookId } from '../../core/looks';
import { lerp, TAU } from '../../core/maths';
import type { Range, Shrapnel } from '../../core/rules/classics';
import { PER_TICK } from '../../core/time';
import { NONE, spawn } from '../../world/pool';
import { roll } from '../effects/dice';
import type { Effects } from '../effects/effects';

const within = (range: Range): number => lerp(range[0], range[1], roll());

/** Gives the function to call after each step. It throws embers out of whatever was destroyed. */
export const scatterShrapnel = (events: Events, effects: Effects, shrapnel: Shrapnel): (() => void) => {
  const { Position, Velocity, Sprite, Lifetime, Drag } = effects;
  const looksOf: Partial<Record<number, readonly number[]>> = {
    [Happening.EnemyDown]: shrapnel.enemyLooks.map(lookId),
    [Happening.ShipLost]: shrapnel.cannonLooks.map(lookId),
  };
  return () => {
    for (let event = 0; event < events.count; event++) {
      const looks = looksOf[events.type[event]];
      for (let index = 0; looks && index < shrapnel.count; index++) {
        const id = spawn(effects, effects.high);
        if (id === NONE) return;
        const heading = roll() * TAU;
        const speed = within(shrapnel.speed) * PER_TICK;
        Position.x[id] = events.x[event];
        Position.y[id] = events.y[event];
        Velocity.x[id] = Math.sin(heading) * speed;
        Velocity.y[id] = Math.cos(heading) * speed;
        Sprite.look[id] = looks[index % looks.length];
        Sprite.scale[id] = 1;
        Lifetime.span[id] = Math.round(within(shrapnel.life));
        Drag.keep[id] = 1;
      }
    }
  };
};
