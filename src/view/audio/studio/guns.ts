/** Each ship's fire: the Swift's cannon snap, the Lance's beam hums and the Heron's missiles hiss. */
import type { ShipName } from '../../../core/rules/ruleset';
import { rush, thump, tone, type Effect } from './effect-kit';
import type { Layer, Patch } from './patch';

const POWERS = [1, 2, 3, 4, 5] as const;
export type GunName = `${ShipName}${(typeof POWERS)[number]}`;

/** With each level a gun is louder, longer and deeper. `size` runs from 0 to 1. */
const gunsOf = (ship: ShipName, patchAt: (size: number) => Patch): [string, Effect][] =>
  POWERS.map((power) => {
    const size = (power - 1) / (POWERS.length - 1);
    const weight: Layer = { ...thump(130 - 40 * size, 0.018 + 0.017 * size), level: 0.7 * size };
    return [
      ship + power,
      { patch: [...patchAt(size), weight], level: -24 + 8.5 * size, gap: 0.085, isCommon: true, variety: 0.6 },
    ];
  });

export const guns = Object.fromEntries([
  ...gunsOf('swift', (size) => [
    tone('pulse', 520 - 220 * size, 1.6, 0.016 + 0.014 * size),
    rush(3000, 1, 0.002, 0.012, 1 + size),
  ]),
  ...gunsOf('lance', (size) => [
    {
      wave: 'saw',
      hz: 330 - 150 * size,
      unison: 14 + 20 * size,
      filter: ['band', 1500, 2],
      sweep: [1.2, 0.05],
      attack: 0.02,
      decay: 0.035 + 0.02 * size,
    },
  ]),
  ...gunsOf('heron', (size) => [
    tone('sine', 640 - 280 * size, -1, 0.018 + 0.012 * size, 0.6),
    rush(2400 - 900 * size, -1.5, 0.012, 0.025 + 0.02 * size, 2),
  ]),
]) as Record<GunName, Effect>;
