import { ruleOf } from '../src/core/catalogue';
import { Happening } from '../src/core/events';
import { cos, sin, TAU, wrapAngle } from '../src/core/maths';
import { PER_TICK } from '../src/core/time';
import { announce } from '../src/world/announce';
import { kill, NONE } from '../src/world/pool';
import type { System } from '../src/world/space';
import type { World } from '../src/world/world';

/** Counts down each beam's warning, sweeps it once it is lit, and keeps it on its owner or ends it with them. */
export const beamAiming: System<World> = (world) => {
  const { beams, catalogue, Presence, Ray, Position, Velocity, Sprite, Lifetime } = world;

  const ride = (id: number, owner: number): void => {
    const facing = Sprite.angle[owner];
    const x = Ray.mountX[id] * cos(facing) + Ray.mountY[id] * sin(facing);
    const y = Ray.mountY[id] * cos(facing) - Ray.mountX[id] * sin(facing);
    Velocity.x[id] = Position.x[owner] + Velocity.x[owner] + x - Position.x[id];
    Velocity.y[id] = Position.y[owner] + Velocity.y[owner] + y - Position.y[id];
  };

  return () => {
    for (let id = beams.first; id < beams.end; id++) {
      if (Presence.serial[id] === 0) continue;
      const owner = Ray.owner[id];
      if (owner !== NONE && Presence.serial[owner] !== Ray.ownerSerial[id]) {
        kill(world, beams, id);
        continue;
      }
      const { mount, warning, turn, sway, swayPeriod } = ruleOf(catalogue, Ray.kind, id);
      const lit = Math.max(0, Lifetime.age[id] - warning);
      let heading = Ray.aim[id] + (turn * lit * PER_TICK + sway * sin((TAU * lit) / swayPeriod)) * Ray.hand[id];
      if (owner !== NONE) {
        ride(id, owner);
        if (mount === 'turns') heading += Sprite.angle[owner];
      }
      Ray.turned[id] = wrapAngle(heading - Sprite.angle[id]);
      Sprite.angle[id] = heading;
      if (Ray.warning[id] > 0 && --Ray.warning[id] === 0) announce(world, Happening.BeamLit, id, 0);
    }
  };
};
