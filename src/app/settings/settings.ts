import * as v from 'valibot';
import { DIFFICULTIES } from '../../core/difficulty';
import { SHIP_NAMES } from '../../core/rules/ruleset';
import { DEFAULT_SETUP } from '../../core/setup';
import { LANGUAGES } from '../text/languages';
import { ACTIONS, STOCK_BINDINGS } from './bindings';

/** The bomb button works with each. */
export const BOMB_GESTURES = ['secondFinger', 'doubleTap', 'buttonOnly'] as const;

export const RANGES = { sensitivity: [0.5, 2.5], speed: [0.5, 1], music: [0, 1], sounds: [0, 1] } as const;

const ranged = (name: keyof typeof RANGES, stock: number): v.GenericSchema<number | undefined, number> =>
  v.optional(v.pipe(v.number(), v.minValue(RANGES[name][0]), v.maxValue(RANGES[name][1])), stock);
const flag = (stock: boolean): v.GenericSchema<boolean | undefined, boolean> => v.optional(v.boolean(), stock);

/** Every field has a default, so what an earlier version stored still passes. Null follows the device. */
export const settingsSchema = v.object({
  ship: v.optional(v.picklist(SHIP_NAMES), DEFAULT_SETUP.ship),
  difficulty: v.optional(v.picklist(DIFFICULTIES), DEFAULT_SETUP.difficulty),
  language: v.nullish(v.picklist(LANGUAGES), null),

  sensitivity: ranged('sensitivity', 1),
  bombGesture: v.optional(v.picklist(BOMB_GESTURES), 'secondFinger'),
  leftHanded: flag(false),
  bindings: v.optional(v.object(v.entriesFromList(ACTIONS, v.array(v.string()))), STOCK_BINDINGS),

  music: ranged('music', 0.7),
  sounds: ranged('sounds', 0.8),
  haptics: flag(true),

  dimShots: flag(false),
  dimGround: flag(false),
  highContrast: flag(false),
  shake: v.nullish(v.boolean(), null),
  flashes: v.nullish(v.boolean(), null),
  batterySaver: flag(false),

  speed: ranged('speed', 1),
  slowsWhenLifted: flag(false),
});

export type Settings = v.InferOutput<typeof settingsSchema>;

export const STOCK_SETTINGS: Settings = v.parse(settingsSchema, {});
