import { ruleOf } from '../src/core/catalogue';
import { Happening } from '../src/core/events';
import type { CombatRules } from '../src/core/rules/ruleset';
import { announce } from '../src/world/announce';
import { touched } from '../src/world/contacts';
import { kill } from '../src/world/pool';
import type { System } from '../src/world/space';
import type { World } from '../src/world/world';

/** Gives the ship each pickup that it touched. One that it has no room for is worth points. */
export const collection: System<World<CombatRules>> = (world) => {
  const { pickups, players, catalogue, rules, Presence, Loot, Player, Lifetime } = world;
  return () => {
    const ship = players.first;
    for (let id = pickups.first; id < pickups.end; id++) {
      if (Presence.serial[id] === 0 || Lifetime.age[id] === 0 || !touched(world, id, ship, 0)) continue;
      const { gives, points } = ruleOf(catalogue, Loot.kind, id);
      kill(world, pickups, id);
      if (gives === 'power' && Player.power[ship] < rules.ship.weapons.length) {
        announce(world, Happening.PowerCollected, ship, ++Player.power[ship]);
      } else if (gives === 'bomb' && Player.bombs[ship] < rules.life.mostBombs) {
        announce(world, Happening.BombCollected, ship, ++Player.bombs[ship]);
      } else {
        announce(world, Happening.CoinCollected, id, points);
      }
    }
  };
};
