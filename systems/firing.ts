import { ruleOf } from '../src/core/catalogue';
import { createDirection, fromHeading } from '../src/core/direction';
import { Happening } from '../src/core/events';
import { headingOf, sin, TAU } from '../src/core/maths';
import { scatter } from '../src/core/random';
import type { Rules } from '../src/core/rules/ruleset';
import type { Gun } from '../src/core/rules/weapons';
import { announce } from '../src/world/announce';
import { carrierOf, isInField, isWithin } from '../src/world/lookups';
import type { Pool } from '../src/world/pool';
import { poolsWith, type System } from '../src/world/space';
import { createMuzzle, fireVolley } from '../src/world/volley';
import type { World } from '../src/world/world';

const NOT_DUE = -1;

/** Which volley a gun fires at this age of its pattern, counted from 0, or NOT_DUE. */
const volleyDue = (gun: Gun, age: number): number => {
  const elapsed = age - gun.start;
  if (elapsed < 0) return NOT_DUE;
  const period = gun.volleys * gun.every + gun.rest;
  const burst = Math.floor(elapsed / period);
  const intoBurst = elapsed % period;
  if (intoBurst % gun.every !== 0 || (gun.bursts > 0 && burst >= gun.bursts)) return NOT_DUE;
  return intoBurst / gun.every < gun.volleys ? burst * gun.volleys + intoBurst / gun.every : NOT_DUE;
};

/** Runs every pattern, the player's included. Nothing fires from outside the field, where its pattern waits. */
export const firing: System<World<Rules & { readonly pointBlank: number }>> = (world) => {
  const { catalogue, players, events, progress, rules, Presence, Emitter, Position, Sprite, Flight } = world;
  const pools = poolsWith(world, Emitter, Position);
  const muzzle = createMuzzle();
  const direction = createDirection();

  const isAlert = (id: number): boolean =>
    Math.max(Emitter.alertUntil[id], Emitter.alertUntil[carrierOf(world, id)]) > progress.tick;

  const fire = (pool: Pool, id: number, gun: Gun, volley: number, hand: number): void => {
    const facing = Sprite.angle[id];
    const ship = players.first;
    muzzle.hand = hand;
    muzzle.owner = id;
    muzzle.age = gun.inStep ? (volley % gun.volleys) * gun.every : 0;
    direction.heading = facing;
    fromHeading(direction);
    muzzle.x = Position.x[id] + gun.x * hand * direction.y + gun.y * direction.x;
    muzzle.y = Position.y[id] - gun.x * hand * direction.x + gun.y * direction.y;
    muzzle.heading = gun.aim === 'facing' ? facing : 0;
    if (gun.aim === 'anchor') muzzle.heading = headingOf(Flight.anchorX[id] - muzzle.x, Flight.anchorY[id] - muzzle.y);
    if (gun.aim === 'player' || gun.aim === 'locked') {
      const toShip = headingOf(Position.x[ship] - muzzle.x, Position.y[ship] - muzzle.y);
      if (gun.aim === 'locked' && volley % gun.volleys === 0) Emitter.lock[id] = toShip;
      if (isWithin(world, id, ship, rules.pointBlank)) return;
      muzzle.heading = gun.aim === 'locked' ? Emitter.lock[id] : toShip;
    }
    const sway = gun.sway * sin((TAU * (Emitter.age[id] - gun.start)) / gun.swayPeriod);
    const jitter = gun.jitter * (2 * scatter(Emitter.seed[id] + gun.start, volley) - 1);
    muzzle.heading += (gun.spin * volley + sway + jitter) * hand;

    const isEnemy = pool.side === 'enemy';
    fireVolley(world, isEnemy ? world.bullets : world.shots, gun, muzzle);
    const report = gun.fires.type === 'beam' ? Happening.BeamWarned : isEnemy ? Happening.Volley : Happening.ShotFired;
    const event = announce(world, report, id, 0);
    const barrel = gun.arc >= TAU ? 0 : gun.muzzle;
    direction.heading = muzzle.heading + gun.angle * hand;
    fromHeading(direction);
    events.x[event] = muzzle.x + direction.x * barrel;
    events.y[event] = muzzle.y + direction.y * barrel;
  };

  return () => {
    for (let index = 0; index < pools.length; index++) {
      const pool = pools[index];
      for (let id = pool.first; id < pool.end; id++) {
        if (Presence.serial[id] === 0 || Emitter.pattern[id] === 0 || !isInField(world, id)) continue;
        const pattern = ruleOf(catalogue, Emitter.pattern, id);
        for (let place = 0; place < pattern.length; place++) {
          const gun = pattern[place];
          const volley = volleyDue(gun, Emitter.age[id]);
          if (volley === NOT_DUE || (gun.whenSpotted && !isAlert(id))) continue;
          fire(pool, id, gun, volley, Emitter.hand[id]);
          if (gun.twin) fire(pool, id, gun, volley, -Emitter.hand[id]);
        }
        Emitter.age[id]++;
      }
    }
  };
};
