/** Draws the player's ship at the newest input, which is ahead of the simulation by `lead`. */
import { Happening } from '../../core/events';
import { lookId } from '../../core/looks';
import { clamp } from '../../core/maths';
import type { Point } from '../../core/path';
import type { World } from '../../world/world';
import type { Figure } from '../atlas';
import type { Effects } from '../effects/effects';
import { createPose, stampAt, stampFigure, stampShadow, type Pose } from '../figures';
import type { Stamps } from '../stamps';

export interface ShipView {
  /** Where it was last placed. */
  readonly pose: Pose;
  /** Call after each step. */
  readonly tick: () => void;
  /** Gives whether there is a ship to draw. */
  readonly place: (lead: Point) => boolean;
  readonly stamp: (stamps: Stamps, figures: readonly Figure[]) => void;
}

/** What differs between the craft that players steer. */
export interface Build {
  /** How far ahead of its centre its guns flash. */
  readonly nose: number;
  /** Scales that flash and its aura. */
  readonly size: number;
  readonly flies: boolean;
  /** Whether only a dot of it can be hit. */
  readonly showsHitbox: boolean;
}

const FIGHTER: Build = { nose: 27, size: 1, flies: true, showsHitbox: true };

/** A take-off, or the next life's, climbs from this scale in this many ticks. */
const GROUNDED_SCALE = 0.62;
const CLIMB_TICKS = 56;
const ALTITUDE = 26;
const MUZZLE_TICKS = 4;

export const createShipView = (world: World, effects: Effects, build = FIGHTER): ShipView => {
  const { players, progress, events, Presence, Position, Velocity, Sprite, Health, Player } = world;
  const ship = players.first;
  const pose = createPose();
  const hitbox = lookId('hitbox');
  const muzzle = lookId('cyan-flare');
  const aura = lookId('aura');
  let launchedAt = 0;
  let firedAt = -MUZZLE_TICKS;

  const tick = (): void => {
    pose.bank += (clamp(Velocity.x[ship] * 0.3, -1, 1) - pose.bank) * 0.2;
    pose.thrust += (clamp(1 - Velocity.y[ship] * 0.2, 0.55, 1.9) - pose.thrust) * 0.2;
    for (let index = 0; index < events.count; index++) {
      if (events.type[index] === Happening.ShotFired) firedAt = effects.time;
      if (events.type[index] === Happening.ShipLost) launchedAt = progress.tick;
    }
  };

  const place = (lead: Point): boolean => {
    // A craft that is hit anywhere must look its full size from the start.
    const left = build.showsHitbox ? 1 - Math.min(1, Math.abs(progress.tick - launchedAt) / CLIMB_TICKS) : 0;
    pose.look = Sprite.look[ship];
    pose.x = Position.x[ship] + lead.x;
    pose.y = Position.y[ship] + lead.y;
    pose.scale = 1 - (1 - GROUNDED_SCALE) * left * left;
    pose.altitude = build.flies ? 2 + ALTITUDE * (1 - left * left) : 4;
    pose.flash = Player.struck[ship] > 0 ? 0.8 : 0;
    pose.time = effects.time;
    return Presence.serial[ship] !== 0;
  };

  const stamp = (stamps: Stamps, figures: readonly Figure[]): void => {
    stampShadow(stamps, figures, pose);
    const sinceShot = effects.time - firedAt;
    if (sinceShot < MUZZLE_TICKS) {
      const index = stampAt(stamps, muzzle, pose);
      stamps.y[index] -= build.nose * pose.scale;
      stamps.scale[index] = build.size * (0.55 + Player.power[ship] * 0.09) * (1 - sinceShot / MUZZLE_TICKS / 2);
    }
    stampFigure(stamps, figures, pose);
    const safeFor = Health.safeUntil[ship] - progress.tick;
    if (safeFor > 0) {
      // It shrinks onto the ship as the safety runs out.
      const index = stampAt(stamps, aura, pose);
      stamps.scale[index] = build.size * (0.55 + 0.55 * Math.min(1, safeFor / 60));
      stamps.opacity[index] = 0.8 + 0.2 * Math.sin(effects.time * 0.25);
    }
    if (build.showsHitbox) stamps.scale[stampAt(stamps, hitbox, pose)] = 1;
  };

  return { pose, tick, place, stamp };
};
