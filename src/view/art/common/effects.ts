/** The layers of explosions, and other things that fade. */
import { clamp, smoothstep } from '../../../core/maths';
import { model, painting, type Colour, type Painting, type Sheet, type Traits } from '../art';
import { bell, mix, ramp } from '../ink';
import { fractal } from '../noise';
import { CYAN, EMBER, GOLD, IRON, PINK, RUST, SLATE, VIOLET, WHITE } from '../palette';
import { metal } from '../solids';

const FIRE = [0x17141a, 0x4a1509, 0xc93a0c, 0xfb8318, 0xffd35e, 0xfffbe6];

/** Billows of radius 32 that cool from white through orange to soot, and tear apart. */
const fireball = (shape: number): Painting =>
  painting(
    72,
    72,
    (ink, x, y, time) => {
      const swell = 0.5 + 0.5 * (1 - (1 - time) ** 3);
      const distance = Math.hypot(x, y) / (35 * swell);
      if (distance > 1) return;
      const billow = (shiftX: number, shiftY: number): number =>
        fractal((x + shiftX) / (11 * swell) + shape * 31, (y + shiftY) / (11 * swell) + time * 0.7, 4);
      const lumps = billow(0, 0);
      const body = (1 - distance) * 1.25 + (lumps - 0.62) * 1.25 - time * time * 0.5;
      const heat = body * (1.1 - time * 0.75) + (lumps - billow(-1.4, -1.4)) * 1.5 + 0.42 - time * 0.72;
      const opacity = smoothstep(0, 0.14 + time * 0.4, body) * smoothstep(1, 0.85, distance);
      ink.cover(ramp(FIRE, heat), opacity);
      ink.alpha *= 1 - clamp(heat - 0.4, 0, 0.4);
    },
    { detail: 0.62, frames: 14, fadesFrom: 0.6, growth: 1.25 },
  );

/** A soft lump of radius 16. */
const puff = (shaded: Colour, sunlit: Colour, opacity: number): Painting =>
  painting(
    32,
    32,
    (ink, x, y) => {
      const lumps = fractal(x / 6 + 3, y / 6, 3);
      const colour = mix(shaded, sunlit, 0.35 + (lumps - fractal(x / 6 + 2.8, y / 6 - 0.2, 3)) * 4);
      ink.cover(colour, smoothstep(0.02, 0.5, bell(Math.hypot(x, y), 16) * lumps * 1.5) * opacity);
    },
    { growth: 2, fadesFrom: 0.15, spin: 0.012, pop: 0.4 },
  );

/** A burst of light of radius 16, with four rays. */
const flare = (colour: Colour, traits: Partial<Traits>): Painting =>
  painting(
    32,
    32,
    (ink, x, y) => {
      const distance = Math.hypot(x, y);
      const rays = bell(x, 1.3) * bell(y, 16) + bell(y, 1.3) * bell(x, 16);
      ink.shine(colour, bell(distance, 13) * 0.6 + rays * 0.6);
      ink.shine(WHITE, bell(distance, 5.5) * 0.9 + rays * rays * 0.3);
    },
    { fadesFrom: 0, ...traits },
  );

const spark = (colour: Colour): Painting =>
  painting(
    4,
    14,
    (ink, x, y) => {
      const along = y > 4 ? bell(y - 4, 3) : bell(y - 4, 11);
      ink.shine(colour, bell(x, 1.9) * along);
      ink.shine(WHITE, bell(x, 0.9) * along * along * 0.8);
    },
    { growth: 0.4, fadesFrom: 0.5 },
  );

/** Grows from radius 8 to radius 32. */
const ring = (colour: Colour, strength: number): Painting =>
  painting(
    17,
    17,
    (ink, x, y) => {
      const inward = 8 - Math.hypot(x, y);
      ink.shine(colour, (bell(inward, inward > 0 ? 3 : 0.4) * 0.3 + bell(inward, 0.36) * 0.7) * strength);
    },
    { detail: 5, growth: 4, fadesFrom: 0.1 },
  );

const flash = painting(
  32,
  32,
  (ink, x, y) => {
    ink.shine(EMBER, bell(Math.hypot(x, y), 16) * 0.55);
    ink.shine(0xfff0c4, bell(Math.hypot(x, y), 8) * 0.6);
  },
  { growth: 1.3, fadesFrom: 0 },
);

const scorch = painting(
  32,
  32,
  (ink, x, y) => {
    const streaks = fractal(Math.atan2(x, y) * 3 + 20, Math.hypot(x, y) / 9, 3);
    ink.cover(0x0b0908, Math.min(0.85, bell(Math.hypot(x, y), 16) * streaks * 3));
  },
  { fadesFrom: 0.9 },
);

const TUMBLING = { spin: 0.24, growth: 0.45, fadesFrom: 0.7 };

export const effects: Sheet = {
  'fireball-1': fireball(1),
  'fireball-2': fireball(2),
  flash,
  smoke: puff(0x101015, 0x4d4a52, 0.62),
  spray: puff(0x86b4c0, 0xe6f6f8, 0.5),
  scorch,
  spark: spark(0xffa63c),
  'cyan-spark': spark(CYAN),
  'cyan-flare': flare(CYAN, { growth: 1.3 }),
  'gold-flare': flare(GOLD, { growth: 0.5, spin: 0.08 }),
  'pink-flare': flare(PINK, { growth: 0.5 }),
  'violet-flare': flare(VIOLET, {}),
  'blast-ring': ring(0xffd9a8, 0.75),
  'cyan-ring': ring(0x8fe9ff, 1),
  'gold-ring': ring(GOLD, 1),
  'shard-1': model([metal([-3, -2, 2.5, -3, 3.4, 1, -0.5, 1.2, -2, 3.4], 0, 1, SLATE)], TUMBLING),
  'shard-2': model([metal([-1.4, -4, 2, -1, 1, 4, -1.6, 1.5], 0, 1, RUST)], TUMBLING),
  'shard-3': model([metal([-2.6, -1.4, 2.8, -1, 0.4, 2.4], 0, 1, IRON)], TUMBLING),
};
