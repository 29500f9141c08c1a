/** What a player has achieved. Two of a kind merge into one that is no lower than either, in any order. */
import * as v from 'valibot';
import { DIFFICULTIES, type Difficulty } from '../core/difficulty';
import { MEDALS } from '../core/medals';
import { isAssisted, type Setup } from '../core/setup';
import { momentSchema, setupSchema, spotSchema, whole } from './schemas';

/** Compared part by part, and higher is better: `[score]`, `[rounds, returns]`, or `[-ticks]` for a time. */
export type Result = readonly number[];

export const resultSchema = v.pipe(v.array(v.pipe(v.number(), v.finite())), v.minLength(1), v.maxLength(4));

const bestSchema = v.object({
  kind: v.literal('best'),
  setup: setupSchema,
  result: resultSchema,
  cleared: v.boolean(),
  at: momentSchema,
});

const medalsSchema = v.object({
  kind: v.literal('medals'),
  stage: whole(99),
  difficulty: v.picklist(DIFFICULTIES),
  medals: v.array(v.picklist(MEDALS)),
});

const reachSchema = v.object({ kind: v.literal('reach'), ...spotSchema.entries });

export const achievementSchema = v.variant('kind', [bestSchema, medalsSchema, reachSchema]);
export type Achievement = v.InferOutput<typeof achievementSchema>;
export type Best = v.InferOutput<typeof bestSchema>;

/** Assisted runs compete with each other. The seed makes no difference. */
export const bestKey = (setup: Setup): string =>
  ['best', setup.mode, setup.difficulty, setup.ship, setup.stage, setup.date, isAssisted(setup)].join('/');

export const medalsKey = (stage: number, difficulty: Difficulty): string => `medals/${stage}/${difficulty}`;

export const keyOf = (achievement: Achievement): string => {
  if (achievement.kind === 'best') return bestKey(achievement.setup);
  return achievement.kind === 'medals' ? medalsKey(achievement.stage, achievement.difficulty) : 'reach';
};

export const beats = (result: Result, other: Result): boolean => {
  const place = result.findIndex((part, index) => part !== other[index]);
  return place >= 0 && result[place] > (other[place] ?? -Infinity);
};

const rankOf = (achievement: Achievement): Result => {
  if (achievement.kind === 'reach') return [achievement.stage, achievement.section, achievement.phase];
  return achievement.kind === 'best' ? achievement.result : [achievement.medals.length];
};

/** Both must have the same key. Gives `held` itself when the offer adds nothing. */
export const merge = (held: Achievement | undefined, offer: Achievement): Achievement => {
  if (!held) return offer;
  const both =
    held.kind === 'medals' && offer.kind === 'medals'
      ? { ...held, medals: MEDALS.filter((medal) => held.medals.includes(medal) || offer.medals.includes(medal)) }
      : offer;
  return beats(rankOf(both), rankOf(held)) ? both : held;
};
