import { setRule } from '../../src/core/catalogue';
import { FIRE } from '../../src/core/command';
import type { CombatRules } from '../../src/core/rules/ruleset';
import type { System } from '../../src/world/space';
import type { World } from '../../src/world/world';

/** Holds a loaded gun's fire until its player asks. A gun that has just fired goes on reloading. */
export const trigger: System<World<CombatRules>> = ({ players, commands, catalogue, rules, Emitter }) => {
  const [guns] = rules.ship.weapons;
  return () => {
    const ship = players.first;
    if (Emitter.age[ship] % guns[0].every !== 0) return;
    if ((commands[0] & FIRE) === 0) Emitter.pattern[ship] = 0;
    else setRule(catalogue, Emitter.pattern, ship, guns);
  };
};
