/** The shapes that storage, files and links have in common. */
import * as v from 'valibot';
import { DIFFICULTIES } from '../core/difficulty';
import { SHIP_NAMES, type ModeName } from '../core/rules/ruleset';
import type { Setup } from '../core/setup';
import { TINKER_LIMITS, TINKER_NAMES, type TinkerName } from '../core/tinker';
import { Refusal } from './refusal';

export const whole = (most: number, least = 0): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));

export const spotSchema = v.object({ stage: whole(99, 1), section: whole(99), phase: whole(99) });

const tinkerEntries = Object.fromEntries(
  TINKER_NAMES.map((name) => [name, whole(TINKER_LIMITS[name][1], TINKER_LIMITS[name][0])]),
) as Record<TinkerName, v.GenericSchema<number>>;

export const tinkerSchema = v.object(tinkerEntries);

/** Whether this version has the mode, and the mode that stage, is for whoever finds the ruleset to say. */
export const setupSchema: v.GenericSchema<unknown, Setup> = v.object({
  mode: v.custom<ModeName>((name) => typeof name === 'string' && /^[a-z-]{1,24}$/.test(name)),
  stage: v.nullable(whole(99, 1)),
  difficulty: v.picklist(DIFFICULTIES),
  ship: v.picklist(SHIP_NAMES),
  seed: whole(0xffff_ffff),
  date: v.nullable(v.pipe(v.string(), v.isoDate())),
  tinker: v.optional(tinkerSchema),
  practice: v.optional(v.boolean()),
  from: v.optional(v.omit(spotSchema, ['stage'])),
  assists: v.optional(
    v.object({ speed: v.pipe(v.number(), v.minValue(0.5), v.maxValue(1)), slowsWhenLifted: v.boolean() }),
  ),
});

export const rulesetNameSchema = v.pipe(v.string(), v.regex(/^[a-z-]{1,24}-[\da-f]{8}$/));

/** Milliseconds since 1970. */
export const momentSchema = whole(8.64e15);

export const runIdSchema = v.pipe(v.string(), v.regex(/^[\da-z-]{1,40}$/));

/** Refuses what does not fit, naming the field. */
export const parse = <Value>(schema: v.GenericSchema<unknown, Value>, input: unknown): Value => {
  const read = v.safeParse(schema, input, { abortEarly: true });
  if (read.success) return read.output;
  throw new Refusal('damaged', `It is damaged: its ${v.getDotPath(read.issues[0]) ?? 'outline'} is missing or wrong.`);
};

export const parseJson = (text: string): unknown => {
  try {
    return JSON.parse(text);
  } catch {
    throw new Refusal('damaged', 'It is damaged: it is not valid JSON.');
  }
};
