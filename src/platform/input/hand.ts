/** Adds up one player's movement between ticks, and rounds it into commands. */
import { ruleOf } from '../../core/catalogue';
import { moveXOf, moveYOf, packCommand } from '../../core/command';
import { clamp } from '../../core/maths';
import type { Point } from '../../core/path';
import type { World } from '../../world/world';

export interface Hand {
  /** The one axis that it moves along, if it is not free. */
  readonly rail?: 'x' | 'y';
  /** In field units. What an edge cuts off is forgotten at once, so reversing moves the ship at once. */
  readonly push: (x: number, y: number) => void;
  /** Moves toward a point of the field, by `most` units at most. Gives whether it is there. */
  readonly reach: (point: Point, most: number) => boolean;
  /** Writes this tick's command: an even share of the movement among the ticks left in the frame. */
  readonly issue: (ticksLeft: number, buttons: number) => void;
  readonly clear: () => void;
}

/** `pending` holds the movement that no command has taken yet. */
export const createHand = (world: World, player: number, pending: Point): Hand => {
  const { Position, commands } = world;
  const id = world.players.first + player;
  const { width, height } = world.rules.field;
  const { insetX, insetY, rail } = ruleOf(world.catalogue, world.Player.vehicle, id);

  const push = (x: number, y: number): void => {
    if (rail !== 'y') pending.x = clamp(pending.x + x, insetX - Position.x[id], width - insetX - Position.x[id]);
    if (rail !== 'x') pending.y = clamp(pending.y + y, insetY - Position.y[id], height - insetY - Position.y[id]);
  };

  const reach = (point: Point, most: number): boolean => {
    const x = rail === 'y' ? 0 : clamp(point.x, insetX, width - insetX) - Position.x[id] - pending.x;
    const y = rail === 'x' ? 0 : clamp(point.y, insetY, height - insetY) - Position.y[id] - pending.y;
    const distance = Math.sqrt(x * x + y * y);
    const share = distance > most ? most / distance : 1;
    push(x * share, y * share);
    return share === 1;
  };

  const issue = (ticksLeft: number, buttons: number): void => {
    const command = packCommand(pending.x / ticksLeft, pending.y / ticksLeft, buttons);
    commands[player] = command;
    pending.x -= moveXOf(command);
    pending.y -= moveYOf(command);
  };

  const clear = (): void => {
    pending.x = pending.y = 0;
  };

  return { rail, push, reach, issue, clear };
};
