/** A challenge as a link: `#race=`, the version, a checksum, the packed numbers and `end`, with full stops between. */
import * as v from 'valibot';
import type { Setup } from '../core/setup';
import { hashText } from './checksum';
import { digitsOf, fold, readDigits, unfold } from './digits';
import { resample, type Ghost, type Track } from './ghost';
import { checkVersion, tidy } from './passed-on';
import { resultSchema, type Result } from './records';
import { Refusal } from './refusal';
import { FORMAT_VERSION, MOST_TICKS } from './replay';
import { parse, parseJson, rulesetNameSchema, setupSchema, whole } from './schemas';

export interface Challenge {
  readonly ruleset: string;
  readonly setup: Setup;
  /** May be empty. */
  readonly name: string;
  /** Only claimed: a link has no room for the commands that would prove it. */
  readonly result: Result;
  readonly ghost: Ghost;
}

/** Discord cuts a message here. */
export const LONGEST_LINK = 2000;
export const LONGEST_NAME = 20;
const PACE_SAMPLES = 48;
const MOST_PATH_SAMPLES = 800;
/** The path is rounded to this many units. */
const GRID = 4;

/** With no control characters, and none that could turn the text around it backwards. */
const cleanName = (name: string): string =>
  Array.from(name.replaceAll(/[\p{Cc}\p{Cs}\p{Bidi_Control}]/gu, '').trim())
    .slice(0, LONGEST_NAME)
    .join('');

/** Its length, and then each whole number's change from the one before. */
const packList = (values: readonly number[]): string =>
  digitsOf(values.length) + values.map((value, index) => digitsOf(fold(value - (values[index - 1] ?? 0)))).join('');

const packTrack = (track: Track, count: number, unit: number): string =>
  packList(resample(track, count).map((value) => Math.round(value / unit)));

/** `address` is the game's own. The path is as fine as the room that is left allows. */
export const writeChallenge = (address: string, { ruleset, setup, name, result, ghost }: Challenge): string => {
  const json = JSON.stringify([ruleset, setup, cleanName(name), result, ghost.ticks]);
  const codes = Array.from({ length: json.length }, (_, place) => digitsOf(json.charCodeAt(place)));
  const head = digitsOf(json.length) + codes.join('') + packTrack(ghost.pace, PACE_SAMPLES, 1);
  for (let samples = MOST_PATH_SAMPLES; ; samples -= 25) {
    const body = head + packTrack(ghost.xs, samples, GRID) + packTrack(ghost.ys, samples, GRID);
    const link = `${address}#race=${FORMAT_VERSION}.${hashText(body)}.${body}.end`;
    if (link.length <= LONGEST_LINK || samples === 0) return link;
  }
};

const headSchema = v.tuple([rulesetNameSchema, setupSchema, v.string(), resultSchema, whole(MOST_TICKS, 1)]);

/** Finds a challenge anywhere in the text. Null if there is none. */
export const readChallenge = (passedOn: string): Challenge | null => {
  const found = /#race=(\d*)\.?(\w*)\.?([\w-]*)(\.end)?/.exec(tidy(passedOn));
  if (!found) return null;
  const [, version, checksum, body, ending] = found;
  checkVersion(Number(version));
  if (!ending) throw new Refusal('cut', 'The link is cut: its end is missing.');
  if (body.length > LONGEST_LINK) throw new Refusal('large', `The link is over ${LONGEST_LINK} characters long.`);
  if (hashText(body) !== checksum)
    throw new Refusal('damaged', 'The link is damaged: part of it is changed or missing.');

  const { next } = readDigits(body);
  const readList = (read: () => number): number[] => Array.from({ length: parse(whole(LONGEST_LINK), next()) }, read);
  const readTrack = (unit: number): Track => {
    let value = 0;
    return readList(() => (value += unfold(next())) * unit);
  };
  const [ruleset, setup, name, result, ticks] = parse(headSchema, parseJson(String.fromCharCode(...readList(next))));
  const ghost = { ticks, pace: readTrack(1), xs: readTrack(GRID), ys: readTrack(GRID) };
  if (ghost.pace.length === 0 || ghost.xs.length !== ghost.ys.length || setup.practice || setup.from) {
    throw new Refusal('damaged', 'The link is damaged: it holds no run to race.');
  }
  return { ruleset, setup, name: cleanName(name), result, ghost };
};
