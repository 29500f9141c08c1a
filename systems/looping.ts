import { DEFUSED } from '../components/foe';
import { Happening } from '../src/core/events';
import { findLoop, loopCatches, NO_LOOP } from '../src/core/loop-geometry';
import type { FlightRules } from '../src/core/rules/ruleset';
import { announce } from '../src/world/announce';
import { kindOf } from '../src/world/lookups';
import { mintBullet, reelIn } from '../src/world/loot';
import { killAll } from '../src/world/pool';
import type { System } from '../src/world/space';
import type { World } from '../src/world/world';
import { breakShield, isExposed, isSafe, wound } from '../src/world/wounds';

/** Snaps the contrail shut when it can: bullets inside become coins, pickups fly to the ship, mines are defused, and enemies take a heavy hit. */
export const looping: System<World<FlightRules>> = (world) => {
  const { trail, bullets, pickups, enemies, players, tally, Presence, Position, Player, Collider, Health, Foe } = world;
  const { loop, coin } = world.rules;

  const close = (start: number, newest: number): void => {
    for (let id = pickups.first; id < pickups.end; id++) {
      if (Presence.serial[id] !== 0 && loopCatches(Position, start, newest, id, loop.burst)) reelIn(world, id);
    }
    let caught = 0;
    for (let id = bullets.first; id < bullets.end; id++) {
      if (Presence.serial[id] === 0 || !loopCatches(Position, start, newest, id, loop.burst)) continue;
      mintBullet(world, id, coin);
      caught++;
    }
    let struck = 0;
    for (let id = enemies.first; id < enemies.end; id++) {
      if (!isExposed(world, id) || isSafe(world, id)) continue;
      if (!loopCatches(Position, start, newest, id, loop.burst + Collider.radius[id])) continue;
      breakShield(world, id);
      wound(world, id, loop.damage);
      struck++;
      const { fuse } = kindOf(world, id);
      if (fuse === null) continue;
      Health.points[id] = 0;
      Foe.tripped[id] = DEFUSED;
      caught += fuse.worth;
    }

    for (let id = start; id <= newest; id++) announce(world, Happening.LoopCorner, id, 0);
    announce(world, Happening.LoopClosed, players.first, caught);
    killAll(world, trail);
    if (caught + struck > 0) Player.disarmed[players.first] = loop.disarm;
    tally.loops++;
    tally.caught += caught;
    tally.bestCatch = Math.max(tally.bestCatch, caught);
    tally.stageBestCatch = Math.max(tally.stageBestCatch, caught);
  };

  return () => {
    if (Player.disarmed[players.first] > 0) {
      Player.disarmed[players.first]--;
      return;
    }
    const start = findLoop(Position, trail.end - trail.alive, trail.end - 1, loop);
    if (start !== NO_LOOP) close(start, trail.end - 1);
  };
};
