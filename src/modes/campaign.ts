import { ageing } from '../../systems/ageing';
import { armament } from '../../systems/armament';
import { attachment } from '../../systems/attachment';
import { backgroundScroll } from '../../systems/background-scroll';
import { beamAiming } from '../../systems/beam-aiming';
import { beamContact } from '../../systems/beam-contact';
import { bombing } from '../../systems/bombing';
import { bossPhases } from '../../systems/boss-phases';
import { collection } from '../../systems/collection';
import { collision } from '../../systems/collision';
import { contrail } from '../../systems/contrail';
import { damage } from '../../systems/damage';
import { destruction } from '../../systems/destruction';
import { entryWarning } from '../../systems/entry-warning';
import { facing } from '../../systems/facing';
import { firing } from '../../systems/firing';
import { fuses } from '../../systems/fuses';
import { guidance } from '../../systems/guidance';
import { leaving } from '../../systems/leaving';
import { lives } from '../../systems/lives';
import { looping } from '../../systems/looping';
import { magnetism } from '../../systems/magnetism';
import { movement } from '../../systems/movement';
import { pacing } from '../../systems/pacing';
import { pathFollowing } from '../../systems/path-following';
import { reaping } from '../../systems/reaping';
import { scoring } from '../../systems/scoring';
import { spawning } from '../../systems/spawning';
import { stageProgress } from '../../systems/stage-progress';
import { stageTallying } from '../../systems/stage-tallying';
import { steering } from '../../systems/steering';
import { wind } from '../../systems/wind';
import { settle } from '../core/difficulty';
import { Happening } from '../core/events';
import type { CampaignRuleset, FlightRules } from '../core/rules/ruleset';
import type { Stage } from '../core/rules/stages';
import type { Setup } from '../core/setup';
import { announce } from '../world/announce';
import { clearThreats } from '../world/loot';
import { spawnPlayer } from '../world/spawn';
import type { World } from '../world/world';
import type { Mode } from './mode';

/** The rules for flying these stages once through, in the chosen ship. */
export const flightRules = (
  { ships, ...shared }: CampaignRuleset,
  { ship }: Setup,
  stages: readonly Stage[],
): FlightRules => ({
  ...shared,
  ship: ships[ship],
  stages,
  repeatsFrom: null,
  haste: 0,
});

const launch = (world: World<FlightRules>, x: number, y: number, power: number): number => {
  const { ship, life } = world.rules;
  const id = spawnPlayer(world, ship, x, y);
  world.Player.lives[id] = life.lives;
  world.Player.bombs[id] = life.bombsPerLife;
  world.Player.power[id] = power;
  return id;
};

export const campaign: Mode<CampaignRuleset, FlightRules> = {
  rules: (draft, setup) => {
    const ruleset = settle(draft, setup.difficulty);
    return flightRules(ruleset, setup, setup.stage === null ? ruleset.stages : [ruleset.stages[setup.stage - 1]]);
  },

  begin: (world) => {
    const { startX, startY, stages } = world.rules;
    launch(world, startX, startY, stages[0].power);
  },

  /** A fresh set of lives where the last one fell, at full power, for the price of the score. */
  revive: (world) => {
    const { players, rules, progress, tally, openingTally, Position, Health } = world;
    const ship = launch(world, Position.x[players.first], Position.y[players.first], rules.ship.weapons.length);
    Health.safeUntil[ship] = progress.tick + 1 + rules.life.safety;
    clearThreats(world, null);
    openingTally.score = 0;
    tally.score = 0;
    tally.multiplier = 1;
    tally.livesEarned = 0;
    tally.continues++;
    announce(world, Happening.Continued, ship, 0);
  },

  systems: [
    // The stage rolls on, and everything decides where to go.
    pacing,
    backgroundScroll,
    spawning,
    steering,
    pathFollowing,
    entryWarning,
    guidance,
    wind,
    facing,
    attachment,
    beamAiming,
    magnetism,
    movement,
    // The ship's own tricks come before any hit, so a close call goes the player's way.
    contrail,
    looping,
    bombing,
    collision,
    beamContact,
    damage,
    collection,
    // What came of it.
    bossPhases,
    destruction,
    fuses,
    lives,
    stageProgress,
    scoring,
    stageTallying,
    leaving,
    ageing,
    // The survivors fire; what they fire first moves in the next tick.
    armament,
    firing,
    reaping,
  ],
};
