import { Happening } from '../src/core/events';
import type { CombatRules } from '../src/core/rules/ruleset';
import { announce } from '../src/world/announce';
import { clearThreats, toss } from '../src/world/loot';
import { kill, killAll, NONE } from '../src/world/pool';
import type { System } from '../src/world/space';
import { Outcome } from '../src/world/state';
import type { World } from '../src/world/world';

/** Dropped power starts this far ahead of the wreck, and rises on at this many units a tick. */
const DROP_LEAD = 70;
const DROP_LIFT = 6;

/** Takes a life for a hit, once the time to bomb has run out. The next ship starts where the last one fell. */
export const lives: System<World<CombatRules>> = (world) => {
  const { players, progress, tally, Player, Health, Position, Velocity } = world;
  const { life, powerUp } = world.rules;

  const dropPower = (ship: number): void => {
    for (let index = 0; powerUp && index < life.powerLost && Player.power[ship] > 1; index++) {
      Player.power[ship]--;
      const id = toss(world, powerUp, ship, index);
      if (id === NONE) continue;
      Position.y[id] = Math.max(Position.y[id] - DROP_LEAD, DROP_LEAD);
      Velocity.y[id] -= DROP_LIFT;
    }
  };

  return () => {
    const ship = players.first;
    if (Health.points[ship] > 0) return;
    if (Player.struck[ship]++ === 0) {
      tally.hitsTaken++;
      announce(world, Happening.ShipStruck, ship, 0);
    }
    if (Player.struck[ship] <= life.grace) return;

    announce(world, Happening.ShipLost, ship, 0);
    killAll(world, world.trail);
    Player.struck[ship] = 0;
    if (--Player.lives[ship] === 0) {
      kill(world, players, ship);
      progress.outcome = Outcome.Lost;
      return;
    }
    clearThreats(world, null);
    dropPower(ship);
    Player.bombs[ship] = Math.max(Player.bombs[ship], life.bombsPerLife);
    Health.points[ship] = Health.full[ship];
    Health.safeUntil[ship] = progress.tick + 1 + life.safety;
  };
};
