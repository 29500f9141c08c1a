/** What is drawn with a craft. */
import { smoothstep, TAU } from '../../../core/maths';
import { painting, type Colour, type Painting, type Sheet } from '../art';
import { bell } from '../ink';
import { fractal } from '../noise';
import { EMBER, IRON, SOOT, STEEL, WHITE } from '../palette';

/** Streams down from the centre, with shock diamonds. */
const flame = (outer: Colour, inner: Colour): Painting =>
  painting(14, 52, (ink, x, y) => {
    const along = y < 0 ? bell(y, 4) : bell(y, 26);
    const width = 1 - Math.max(0, y) / 34;
    ink.shine(outer, bell(x, 7 * width) * along * 0.95);
    ink.shine(inner, bell(x, 2.9 * width) * along * along * (0.95 + 0.3 * Math.cos(y * 1.25)));
  });

const rotor = painting(66, 66, (ink, x, y) => {
  const distance = Math.hypot(x, y);
  const sinceBlade = (((Math.atan2(x, y) / TAU + 1) * 3) % 1) * (TAU / 3);
  const blur = smoothstep(0, 0.06, sinceBlade) * Math.exp(-sinceBlade * 2.8);
  ink.fill(32 - distance, 0x9aa6b6, 0.09);
  ink.fill(32 - distance, SOOT, blur * 0.85);
  ink.fill(1.1 - Math.abs(distance - 30), 0xffd9a8, 0.12 + blur * 0.7);
  ink.fill(4.4 - distance, IRON);
  ink.fill(2.2 - distance, STEEL);
});

const propeller = painting(22, 4, (ink, x, y) => ink.cover(0xdfe6ee, bell(Math.hypot(x / 11, y / 2), 1) ** 0.5 * 0.5));

/** Foam that opens from a bow at the centre, toward the top. */
const wake = painting(
  70,
  190,
  (ink, x, y, time) => {
    if (y > 0) return;
    const astern = -y;
    const churn = (shift: number): number => fractal(x / 2.4, y / 4.5 + shift * 5, 3);
    const foam = smoothstep(0.3, 0.75, churn(time) * (1 - time) + churn(time - 1) * time);
    const arms = bell(Math.abs(x) - Math.sqrt(astern) * 2.6, 2.5 + astern * 0.05);
    const wash = bell(x, 12) * smoothstep(40, 56, astern);
    ink.cover(0xbfe4e6, Math.min(1, (arms + wash) * (0.25 + foam)) * bell(astern, 95) ** 0.6 * 0.62);
  },
  { detail: 0.55, frames: 6, period: 36 },
);

/** A bubble of amber hexagons, of radius 32. */
const shield = painting(
  70,
  70,
  (ink, x, y) => {
    const distance = Math.hypot(x, y);
    const bulge = 1 + (distance / 32) ** 4 * 0.45;
    const waves = [0, 1, 2].map((axis) =>
      Math.cos((x * Math.cos((axis * TAU) / 3) + y * Math.sin((axis * TAU) / 3)) * bulge * 0.62),
    );
    const mesh = smoothstep(-0.6, -1.15, waves[0] + waves[1] + waves[2]);
    const inside = smoothstep(32.5, 31.5, distance);
    ink.shine(0xff9a3c, inside * (0.05 + (distance / 32) ** 3 * (0.22 + mesh * 0.4)));
    ink.shine(0xffd9a0, bell(distance - 32, 2.2) * 0.8);
  },
  { spin: 0.01 },
);

const emberGlow = painting(
  32,
  32,
  (ink, x, y) => {
    ink.shine(EMBER, bell(Math.hypot(x, y), 16) * 0.5);
    ink.shine(WHITE, bell(Math.hypot(x, y), 5) * 0.2);
  },
  { detail: 0.6 },
);

export const fittings: Sheet = {
  'ship-flame': flame(0x2a9dff, 0xeafcff),
  'enemy-flame': flame(0xf2601a, 0xffeab8),
  rotor,
  propeller,
  wake,
  shield,
  'ember-glow': emberGlow,
};
