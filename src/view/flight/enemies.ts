/** Draws the enemies: they bank, flash when hit, smoke when hurt, and wear their shields. */
import { lookId } from '../../core/looks';
import { clamp, wrapAngle } from '../../core/maths';
import { carrierOf, kindOf } from '../../world/lookups';
import { NONE } from '../../world/pool';
import type { World } from '../../world/world';
import type { Figure } from '../atlas';
import { burst } from '../effects/burst';
import { smoulder } from '../effects/bursts';
import type { Effects } from '../effects/effects';
import { createPose, stampAt, stampFigure, stampShadow } from '../figures';
import type { Terrain } from '../ground/terrain';
import type { Stamps } from '../stamps';

export interface EnemyView {
  /** Call after each step. */
  readonly tick: (figures: readonly Figure[]) => void;
  /** The terrain says how dark the shadows of aircraft are. */
  readonly stamp: (stamps: Stamps, figures: readonly Figure[], inAir: boolean, terrain: Terrain) => void;
}

/** The order of drawing, on the ground and again in the air: carriers, their parts, and then all else. */
const Rank = { Carrier: 0, Part: 1, Lone: 2, InAir: 3, Unseen: 6 } as const;
const FLASH_TICKS = 4;
/** A craft with at least this much health smokes once it has lost half. */
const LEAST_SMOKING_HEALTH = 25;
const SHIELD_RADIUS = 32;

/** Each enemy fades in over its first `fadeIn` ticks. */
export const createEnemyView = (world: World, effects: Effects, fadeIn = 0): EnemyView => {
  const { enemies, progress, table, Presence, Position, Velocity, Sprite, Lifetime, Health } = world;
  const pose = createPose();
  const shield = lookId('shield');
  const ranks = new Uint8Array(table.width);
  const serials = new Int32Array(table.width);
  const banks = new Float32Array(table.width);
  const angles = new Float32Array(table.width);

  const rankOf = (id: number): number => {
    if (Presence.serial[id] === 0 || Lifetime.age[id] < 0) return Rank.Unseen;
    const carrier = carrierOf(world, id);
    const { layer, parts, phases } = kindOf(world, carrier === NONE ? id : carrier);
    const rank = carrier !== NONE ? Rank.Part : parts.length + phases.length > 0 ? Rank.Carrier : Rank.Lone;
    return rank + (layer === 'air' ? Rank.InAir : 0);
  };

  const tick = (figures: readonly Figure[]): void => {
    const { origin } = effects;
    for (let id = enemies.first; id < enemies.end; id++) {
      if (Presence.serial[id] === 0) continue;
      if (serials[id] !== Presence.serial[id]) {
        serials[id] = Presence.serial[id];
        angles[id] = Sprite.angle[id];
        banks[id] = 0;
      }
      const { faces } = kindOf(world, id);
      const swerve = faces === 'travel' ? wrapAngle(Sprite.angle[id] - angles[id]) * 26 : Velocity.x[id] * 0.4;
      const canBank = rankOf(id) === Rank.InAir + Rank.Lone && faces !== 'spin';
      banks[id] += ((canBank ? clamp(swerve, -1, 1) : 0) - banks[id]) * 0.14;
      angles[id] = Sprite.angle[id];

      if (Health.full[id] < LEAST_SMOKING_HEALTH || Health.points[id] * 2 > Health.full[id]) continue;
      origin.x = Position.x[id];
      origin.y = Position.y[id];
      origin.reachX = origin.reachY = figures[Sprite.look[id]].girth;
      origin.size = origin.reachX > 40 ? 1.7 : 1;
      burst(effects, smoulder);
    }
  };

  const strike = (id: number): void => {
    pose.look = Sprite.look[id];
    pose.x = Position.x[id];
    pose.y = Position.y[id];
    pose.velocityX = Velocity.x[id];
    pose.velocityY = Velocity.y[id];
    pose.angle = Sprite.angle[id];
    pose.bank = banks[id];
    pose.opacity = Lifetime.age[id] < fadeIn ? Lifetime.age[id] / fadeIn : 1;
    pose.time = effects.time + id * 7;
  };

  const stampEnemy = (stamps: Stamps, figures: readonly Figure[], id: number): void => {
    const { girth, width, height } = figures[Sprite.look[id]];
    const heat = Health.hurtAt[id] === 0 ? 0 : Math.max(0, 1 - (progress.tick - Health.hurtAt[id]) / FLASH_TICKS);
    const isShielded = Health.shield[id] > 0;
    // The larger the craft, the fainter its flash: a boss under steady fire must not strobe.
    pose.flash = isShielded ? 0 : heat * Math.min(0.6, 110 / (girth * girth + 100));
    stampFigure(stamps, figures, pose);
    if (!isShielded) return;
    const index = stampAt(stamps, shield, pose);
    stamps.scale[index] = (Math.max(width, height) / 2 + 2) / SHIELD_RADIUS;
    stamps.opacity[index] = 1 + heat * 0.7;
    stamps.age[index] += pose.time;
  };

  const stamp = (stamps: Stamps, figures: readonly Figure[], inAir: boolean, { shade }: Terrain): void => {
    for (let id = enemies.first; id < enemies.end; id++) ranks[id] = rankOf(id);
    const lowest = inAir ? Rank.InAir : 0;
    for (let rank = lowest; rank < lowest + Rank.InAir; rank++) {
      const isAloft = inAir && rank !== lowest + Rank.Part;
      pose.altitude = isAloft ? 24 : 3;
      pose.shade = isAloft ? shade : 0.5;
      for (let id = enemies.first; id < enemies.end; id++) {
        if (ranks[id] !== rank) continue;
        strike(id);
        stampShadow(stamps, figures, pose);
        // A part may shade the deck that it stands on, but one aircraft never shades another.
        if (!isAloft) stampEnemy(stamps, figures, id);
      }
      for (let id = enemies.first; isAloft && id < enemies.end; id++) {
        if (ranks[id] !== rank) continue;
        strike(id);
        stampEnemy(stamps, figures, id);
      }
    }
  };

  return { tick, stamp };
};
