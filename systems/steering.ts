import { ruleOf } from '../src/core/catalogue';
import { moveXOf, moveYOf } from '../src/core/command';
import { clamp } from '../src/core/maths';
import type { System } from '../src/world/space';
import type { World } from '../src/world/world';

/** Turns each player's command into a velocity that stays inside the field. What an edge cuts off is forgotten. */
export const steering: System<World> = (world) => {
  const { players, commands, catalogue, Player, Position, Velocity } = world;
  const { width, height } = world.rules.field;
  return () => {
    for (let id = players.first; id < players.end; id++) {
      const command = commands[id - players.first];
      const { insetX, insetY } = ruleOf(catalogue, Player.vehicle, id);
      Velocity.x[id] = clamp(Position.x[id] + moveXOf(command), insetX, width - insetX) - Position.x[id];
      Velocity.y[id] = clamp(Position.y[id] + moveYOf(command), insetY, height - insetY) - Position.y[id];
    }
  };
};
