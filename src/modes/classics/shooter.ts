import type { ShooterRules } from '../../core/rules/classics';
import { PER_TICK } from '../../core/time';
import { arm, spawnPlayer } from '../../world/spawn';
import type { World } from '../../world/world';

/** The opening position of a classic with a gun. */
export const takeOff = (world: World<ShooterRules>): void => {
  const { ship, startX, startY, life, groundSpeed } = world.rules;
  const id = spawnPlayer(world, ship, startX, startY);
  world.Player.lives[id] = life.lives;
  world.progress.scroll = groundSpeed * PER_TICK;
  arm(world, id, ship.weapons[0]);
};
