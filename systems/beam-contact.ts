import { Happening } from '../src/core/events';
import { clamp, cos, lerp, sin } from '../src/core/maths';
import { NO_CONTACT, sweep } from '../src/core/sweep';
import { announce } from '../src/world/announce';
import { addContact } from '../src/world/contacts';
import { carrierOf } from '../src/world/lookups';
import { NONE } from '../src/world/pool';
import type { System } from '../src/world/space';
import type { World } from '../src/world/world';

/** Guns stay alert for this many ticks after the ship slips out of a light, so that its edge does not chatter. */
const ALERT_TICKS = 20;

/** Finds the ship in each lit beam: a contact for one that hurts, and an alert for a searchlight's owner. */
export const beamContact: System<World> = (world) => {
  const { beams, players, contacts, progress, Presence, Ray, Damage, Emitter, Collider } = world;
  const { Position, Velocity, Sprite } = world;
  const pool = world.pools.indexOf(beams);

  /** Sweeps the ship's move as the beam saw it, so neither a flick nor the beam's own turn can jump the other. */
  const touchTime = (id: number, ship: number, withHalo: boolean): number => {
    const now = Sprite.angle[id];
    const before = now - Ray.turned[id];
    const toX = Position.x[ship] - Position.x[id];
    const toY = Position.y[ship] - Position.y[id];
    const fromX = toX - Velocity.x[ship] + Velocity.x[id];
    const fromY = toY - Velocity.y[ship] + Velocity.y[id];
    const fromAcross = fromX * cos(before) - fromY * sin(before);
    const fromAlong = fromX * sin(before) + fromY * cos(before);
    const toAcross = toX * cos(now) - toY * sin(now);
    const toAlong = toX * sin(now) + toY * cos(now);
    const length = Ray.length[id];
    const width = lerp(Ray.width[id], Ray.endWidth[id], clamp(toAlong / length, 0, 1));
    const reach = Collider.radius[ship] + (withHalo ? Collider.halo[ship] : 0);
    const dx = toAcross - fromAcross;
    return sweep(fromAcross, fromAlong - length / 2, dx, toAlong - fromAlong, width / 2, length / 2, reach);
  };

  const search = (id: number, ship: number): void => {
    const holds = touchTime(id, ship, false) !== NO_CONTACT;
    Ray.holding[id] = holds ? 1 : 0;
    const owner = Ray.owner[id];
    if (!holds || owner === NONE) return;
    const carrier = carrierOf(world, owner);
    const crew = carrier === NONE ? owner : carrier;
    if (Emitter.alertUntil[crew] < progress.tick) announce(world, Happening.Spotted, ship, 0);
    Emitter.alertUntil[crew] = progress.tick + ALERT_TICKS;
  };

  return () => {
    const ship = players.first;
    for (let id = beams.first; id < beams.end; id++) {
      if (Presence.serial[id] === 0 || Ray.warning[id] > 0) continue;
      if (Damage.amount[id] === 0) search(id, ship);
      else if (touchTime(id, ship, true) !== NO_CONTACT)
        addContact(contacts, id, pool, ship, touchTime(id, ship, false));
    }
  };
};
