import { lookId } from '../../core/looks';
import type { World } from '../../world/world';
import { stamp, type Stamps } from '../stamps';

/** A beam's look is painted this long, with this width at its far end, and is stretched to fit. */
const PAINTED_LENGTH = 64;
const PAINTED_WIDTH = 16;
const FADE_TICKS = 8;

const WARNING = lookId('beam-warning');
const SOURCE = lookId('violet-flare');

/** Draws the searchlights, or the beams that hurt. A warning shows the whole width that will burn. */
export const stampBeams = (world: World, stamps: Stamps, harmful: boolean): void => {
  const { beams, progress, Presence, Position, Velocity, Sprite, Lifetime, Damage, Ray } = world;
  for (let id = beams.first; id < beams.end; id++) {
    if (Presence.serial[id] === 0 || Damage.amount[id] > 0 !== harmful) continue;
    const age = Lifetime.age[id];
    const warning = Ray.warning[id];
    const left = Lifetime.span[id] === 0 ? FADE_TICKS : Lifetime.span[id] - age;
    const charge = age / (age + warning + 1);
    const index = stamp(stamps, warning > 0 && harmful ? WARNING : Sprite.look[id]);
    stamps.x[index] = Position.x[id] + (Math.sin(Sprite.angle[id]) * Ray.length[id]) / 2;
    stamps.y[index] = Position.y[id] + (Math.cos(Sprite.angle[id]) * Ray.length[id]) / 2;
    stamps.velocityX[index] = Velocity.x[id];
    stamps.velocityY[index] = Velocity.y[id];
    stamps.angle[index] = Sprite.angle[id];
    stamps.age[index] += age;
    stamps.scale[index] = Ray.endWidth[id] / PAINTED_WIDTH;
    stamps.stretch[index] = Ray.length[id] / PAINTED_LENGTH / stamps.scale[index];
    stamps.opacity[index] =
      warning > 0 ? 0.4 + 0.6 * charge : Math.min(1, 0.4 + left / FADE_TICKS) * (1 + Ray.holding[id] * 0.9);
    if (!harmful) continue;

    const source = stamp(stamps, SOURCE);
    stamps.x[source] = Position.x[id];
    stamps.y[source] = Position.y[id];
    stamps.angle[source] = progress.tick * 0.11;
    stamps.scale[source] = (0.6 + Ray.width[id] / 14) * (warning > 0 ? charge : 1.3 + 0.1 * Math.sin(age));
  }
};
