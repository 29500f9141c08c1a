import { setRule } from '../src/core/catalogue';
import type { FlightRules } from '../src/core/rules/ruleset';
import type { System } from '../src/world/space';
import type { World } from '../src/world/world';

/** Gives the ship the guns of its power level, or of its bomb. */
export const armament: System<World<FlightRules>> = ({ players, catalogue, rules, Player, Emitter }) => {
  const { weapons, bomb } = rules.ship;
  return () => {
    const ship = players.first;
    setRule(catalogue, Emitter.pattern, ship, Player.bombing[ship] > 0 ? bomb.guns : weapons[Player.power[ship] - 1]);
  };
};
