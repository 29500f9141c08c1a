/** The shapes that storage, files and links have in common. */
import * as v from 'valibot';
import { DIFFICULTIES } from '../core/difficulty';
import { SHIP_NAMES, type ModeName } from '../core/rules/ruleset';
import type { Setup } from '../core/setup';

export const whole = (most: number, least = 0): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));

export const spotSchema = v.object({ stage: whole(99, 1), section: whole(99), phase: whole(99) });

/** Whether this version has the mode, and the mode that stage, is for whoever finds the ruleset to say. */
export const setupSchema: v.GenericSchema<unknown, Setup> = v.looseObject({
  mode: v.custom<ModeName>((name) => typeof name === 'string' && /^[a-z-]{1,24}$/.test(name)),
  stage: v.nullable(whole(99, 1)),
  difficulty: v.picklist(DIFFICULTIES),
  ship: v.picklist(SHIP_NAMES),
  seed: whole(0xffff_ffff),
  date: v.nullable(v.pipe(v.string(), v.isoDate())),
  assists: v.optional(
    v.object({ speed: v.pipe(v.number(), v.minValue(0.5), v.maxValue(1)), slowsWhenLifted: v.boolean() }),
  ),
});
