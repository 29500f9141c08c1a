/** Draws what is left of craft, in their own looks but burnt. */
import { smoothstep } from '../../core/maths';
import type { Figure } from '../atlas';
import { stamp, type Stamps } from '../stamps';
import { BOSS_THROES } from './bursts';
import type { Effects } from './effects';

const CHARRED = -0.72;

const stampRemains = ({ Position, Velocity, Sprite }: Effects, id: number, stamps: Stamps): number => {
  const index = stamp(stamps, Sprite.look[id]);
  stamps.x[index] = Position.x[id];
  stamps.y[index] = Position.y[id];
  stamps.velocityX[index] = Velocity.x[id];
  stamps.velocityY[index] = Velocity.y[id];
  stamps.angle[index] = Sprite.angle[id];
  return index;
};

export const stampHulks = (effects: Effects, stamps: Stamps): void => {
  for (let id = effects.hulks.first; id < effects.hulks.end; id++) {
    if (effects.Presence.serial[id] !== 0) stamps.flash[stampRemains(effects, id, stamps)] = CHARRED;
  }
};

/** Stamps one piece of a wreck: a length of its hull, or with null its own look. */
const stampPiece = (effects: Effects, id: number, stamps: Stamps, piece: Figure['fittings'][number] | null): void => {
  const { Lifetime, Velocity } = effects;
  const index = stampRemains(effects, id, stamps);
  const spent = Lifetime.age[id] / Lifetime.span[id];
  const isBoss = Lifetime.span[id] >= BOSS_THROES;
  stamps.x[index] += isBoss ? Math.sin(Lifetime.age[id] * 1.7) * 1.5 : 0;
  stamps.angle[index] += spent * (isBoss ? spent * 0.06 : Velocity.x[id] * 2.4);
  stamps.scale[index] = 1 - spent * (isBoss ? spent * 0.06 : 0.55);
  stamps.flash[index] = CHARRED * (isBoss ? spent : 0.8);
  stamps.opacity[index] = smoothstep(1, isBoss ? 0.88 : 0.5, spent);
  if (piece === null) return;
  const sine = Math.sin(stamps.angle[index]) * stamps.scale[index];
  const cosine = Math.cos(stamps.angle[index]) * stamps.scale[index];
  stamps.look[index] = piece.look;
  stamps.x[index] += piece.x * cosine + piece.y * sine;
  stamps.y[index] += piece.y * cosine - piece.x * sine;
};

/** A craft tumbles away below. A boss only shudders and lists. */
export const stampWrecks = (effects: Effects, stamps: Stamps, figures: readonly Figure[]): void => {
  const { wrecks, Presence, Sprite } = effects;
  for (let id = wrecks.first; id < wrecks.end; id++) {
    if (Presence.serial[id] === 0) continue;
    const { fittings } = figures[Sprite.look[id]];
    for (let next = 0; next < fittings.length; next++) {
      if (fittings[next].isHull) stampPiece(effects, id, stamps, fittings[next]);
    }
    stampPiece(effects, id, stamps, null);
  }
};
