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
    for (let id = players.first; id < players.first + commands.length; id++) {
      const command = commands[id - players.first];
      const { insetX, insetY, rail, jumps } = ruleOf(catalogue, Player.vehicle, id);
      const x = clamp(Position.x[id] + (rail === 'y' ? 0 : moveXOf(command)), insetX, width - insetX);
      const y = clamp(Position.y[id] + (rail === 'x' ? 0 : moveYOf(command)), insetY, height - insetY);
      if (jumps) {
        Position.x[id] = x;
        Position.y[id] = y;
      }
      Velocity.x[id] = x - Position.x[id];
      Velocity.y[id] = y - Position.y[id];
    }
  };
};
