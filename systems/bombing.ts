import { BOMB } from '../src/core/command';
import { Happening } from '../src/core/events';
import type { FlightRules } from '../src/core/rules/ruleset';
import { PER_TICK } from '../src/core/time';
import { announce } from '../src/world/announce';
import { quenchBeams } from '../src/world/beams';
import { isWithin } from '../src/world/lookups';
import { wipeBullet } from '../src/world/loot';
import type { System } from '../src/world/space';
import type { World } from '../src/world/world';
import { isExposed, wound } from '../src/world/wounds';

/** Drops a bomb on command, undoing a hit that is still fresh, and then spreads its wave. */
export const bombing: System<World<FlightRules>> = (world) => {
  const { players, bullets, enemies, commands, progress, tally, Presence, Player, Health, Emitter } = world;
  const { bomb } = world.rules.ship;
  const { bombsAutomatically } = world.rules.life;

  const drop = (ship: number): void => {
    Player.bombs[ship]--;
    Player.bombing[ship] = bomb.duration;
    Player.struck[ship] = 0;
    Health.points[ship] = Health.full[ship];
    Health.safeUntil[ship] = Math.max(Health.safeUntil[ship], progress.tick + bomb.safety);
    Emitter.age[ship] = 0;
    tally.bombsUsed++;
    announce(world, Happening.Bomb, ship, 0);
  };

  return () => {
    const ship = players.first;
    const wanted = (commands[0] & BOMB) !== 0 || (bombsAutomatically && Player.struck[ship] > 0);
    if (wanted && Player.bombs[ship] > 0 && Player.bombing[ship] === 0) drop(ship);
    if (Player.bombing[ship] === 0) return;

    quenchBeams(world);
    const reach = (bomb.duration - --Player.bombing[ship]) * bomb.waveSpeed * PER_TICK;
    for (let id = bullets.first; id < bullets.end; id++) {
      if (Presence.serial[id] !== 0 && isWithin(world, id, ship, reach)) wipeBullet(world, id);
    }
    for (let id = enemies.first; id < enemies.end; id++) {
      if (isExposed(world, id) && isWithin(world, id, ship, reach)) wound(world, id, bomb.damage * PER_TICK);
    }
  };
};
