/** The simulation's world: every mode has these components and pools, sized by its rules. */
import { createAttachment, type Attachment } from '../../components/attachment';
import { createBall, type Ball } from '../../components/ball';
import { createBoss, type Boss } from '../../components/boss';
import { createCollider, type Collider } from '../../components/collider';
import { createDamage, type Damage } from '../../components/damage';
import { createEmitter, type Emitter } from '../../components/emitter';
import { createFlight, type Flight } from '../../components/flight';
import { createFoe, type Foe } from '../../components/foe';
import { createHealth, type Health } from '../../components/health';
import { createLoot, type Loot } from '../../components/loot';
import { createMotion, type Motion } from '../../components/motion';
import { createPlayer, type Player } from '../../components/player';
import { createRay, type Ray } from '../../components/ray';
import { createCatalogue, type Catalogue } from '../core/catalogue';
import { createEvents, type Events } from '../core/events';
import type { StageTally } from '../core/medals';
import { createStream } from '../core/random';
import type { PoolSizes, Rules } from '../core/rules/ruleset';
import { createContacts, type Contacts } from './contacts';
import type { Pool } from './pool';
import { addPool, createSpace, type PoolPlan, type Space } from './space';
import { createProgress, createStageTally, createTally, type Progress, type Tally } from './state';

type PoolName = keyof PoolSizes;

export interface World<Own extends Rules = Rules> extends Space, Readonly<Record<PoolName, Pool>> {
  readonly rules: Own;
  readonly catalogue: Catalogue;
  readonly progress: Progress;
  readonly tally: Tally;
  /** The tally as this stage began, and how the last one cleared went. */
  readonly openingTally: Tally;
  readonly stageTally: StageTally;

  /** These three last one tick, so no snapshot holds them. */
  readonly commands: Int32Array;
  readonly contacts: Contacts;
  readonly events: Events;

  readonly Collider: Collider;
  readonly Health: Health;
  readonly Damage: Damage;
  readonly Emitter: Emitter;
  readonly Motion: Motion;
  readonly Flight: Flight;
  readonly Foe: Foe;
  readonly Attachment: Attachment;
  readonly Boss: Boss;
  readonly Loot: Loot;
  readonly Player: Player;
  readonly Ray: Ray;
  readonly Ball: Ball;
}

/** Room for the columns of the components above. */
const OWN_ROWS = 77;
/** No entity causes more events, or contacts that matter, in one tick. */
const EVENTS_PER_ENTITY = 4;

const planPools = (sizes: PoolSizes): Record<PoolName, PoolPlan> => ({
  players: { size: sizes.players, packed: false, side: 'player' },
  shots: { size: sizes.shots, packed: true, side: 'player' },
  enemies: { size: sizes.enemies, packed: false, side: 'enemy' },
  bullets: { size: sizes.bullets, packed: true, side: 'enemy' },
  pickups: { size: sizes.pickups, packed: true, side: 'neither' },
  trail: { size: sizes.trail, packed: true, side: 'neither' },
  beams: { size: sizes.beams, packed: true, side: 'enemy' },
  warnings: { size: sizes.warnings, packed: true, side: 'neither' },
  balls: { size: sizes.balls, packed: false, side: 'neither' },
});

export const createGameWorld = <Own extends Rules>(rules: Own, seed: number): World<Own> => {
  const plans = planPools(rules.pools);
  const space = createSpace(Object.values(plans), OWN_ROWS);
  const { table, Position, Velocity, Sprite, Lifetime } = space;
  const Collider = createCollider(table);
  const Health = createHealth(table);
  const Damage = createDamage(table);
  const Emitter = createEmitter(table);
  const Motion = createMotion(table);
  const Flight = createFlight(table);
  const Foe = createFoe(table);
  const Attachment = createAttachment(table);
  const Boss = createBoss(table);
  const Loot = createLoot(table);
  const Player = createPlayer(table);
  const Ray = createRay(table);
  const Ball = createBall(table);
  const body = [Position, Velocity, Sprite, Lifetime, Collider];
  const projectile = [...body, Damage, Motion];
  const craft = [Health, Emitter];

  // One literal: V8 turns an object that is given this many fields by `Object.assign` into a slow dictionary.
  return {
    ...space,
    Collider,
    Health,
    Damage,
    Emitter,
    Motion,
    Flight,
    Foe,
    Attachment,
    Boss,
    Loot,
    Player,
    Ray,
    Ball,
    rules,
    catalogue: createCatalogue(rules),
    progress: createProgress(createStream(seed).random),
    tally: createTally(),
    openingTally: createTally(),
    stageTally: createStageTally(),
    commands: new Int32Array(rules.pools.players - (rules.computers ?? 0)),
    contacts: createContacts(table.width * EVENTS_PER_ENTITY),
    events: createEvents(table.width * EVENTS_PER_ENTITY),
    players: addPool(space, plans.players, [...body, ...craft, Player]),
    shots: addPool(space, plans.shots, projectile),
    enemies: addPool(space, plans.enemies, [...projectile, ...craft, Foe, Flight, Attachment, Boss]),
    bullets: addPool(space, plans.bullets, projectile),
    pickups: addPool(space, plans.pickups, [...body, Loot]),
    trail: addPool(space, plans.trail, [Position, Lifetime]),
    beams: addPool(space, plans.beams, [Position, Velocity, Sprite, Lifetime, Damage, Ray]),
    warnings: addPool(space, plans.warnings, [Position, Velocity, Sprite, Lifetime]),
    balls: addPool(space, plans.balls, [...body, Ball]),
  };
};
