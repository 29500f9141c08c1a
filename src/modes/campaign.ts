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
import { pathFollowing } from '../../systems/path-following';
import { reaping } from '../../systems/reaping';
import { scoring } from '../../systems/scoring';
import { spawning } from '../../systems/spawning';
import { stageProgress } from '../../systems/stage-progress';
import { steering } from '../../systems/steering';
import { wind } from '../../systems/wind';
import type { CampaignRuleset, FlightRules } from '../core/rules/ruleset';
import { spawnPlayer } from '../world/spawn';
import type { Mode } from './mode';

export const campaign: Mode<CampaignRuleset, FlightRules> = {
  rules: ({ ships, stages, ...shared }, { ship, stage }) => ({
    ...shared,
    ship: ships[ship],
    stages: stage === null ? stages : [stages[stage - 1]],
  }),

  begin: (world) => {
    const { ship, startX, startY, life, stages } = world.rules;
    const id = spawnPlayer(world, ship, startX, startY);
    world.Player.lives[id] = life.lives;
    world.Player.bombs[id] = life.bombsPerLife;
    world.Player.power[id] = stages[0].power;
  },

  systems: [
    // The stage rolls on, and everything decides where to go.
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
    leaving,
    ageing,
    // The survivors fire; what they fire first moves in the next tick.
    armament,
    firing,
    reaping,
  ],
};
