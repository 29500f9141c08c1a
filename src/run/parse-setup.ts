/** Reads a set-up as people write it, in a link or on the command line. */
import { DIFFICULTIES, settle } from '../core/difficulty';
import { InputError } from '../core/input-error';
import { SHIP_NAMES, type ModeName, type Rulesets } from '../core/rules/ruleset';
import { DEFAULT_SETUP, type Setup } from '../core/setup';
import { TINKER_LIMITS, TINKER_NAMES, unlessStock, type Tinker } from '../core/tinker';

export const SETUP_KEYS = ['mode', 'stage', 'difficulty', 'ship', 'seed', 'date', 'tinker'] as const;
type SetupKey = (typeof SETUP_KEYS)[number];

export type WrittenSetup = Partial<Record<SetupKey, string>>;

const MOST_SEED = 0xffff_ffff;
const LONGEST_QUOTE = 40;

/** Quotes what someone wrote, on one line and at a readable length. */
export const quote = (text: string): string =>
  JSON.stringify(text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text);

export const parseChoice = <Choice extends string>(name: string, text: string, choices: readonly Choice[]): Choice => {
  const choice = choices.find((known) => known.toLowerCase() === text.trim().toLowerCase());
  if (choice === undefined)
    throw new InputError(`Unknown ${name} ${quote(text)}. Choose from: ${choices.join(', ')}.`, quote(text));
  return choice;
};

export const parseWhole = (name: string, text: string, least: number, most: number): number => {
  const value = /^\d+$/.test(text.trim()) ? Number(text) : NaN;
  if (value >= least && value <= most) return value;
  const range = least === most ? `${least}` : `a whole number from ${least} to ${most}`;
  throw new InputError(`The ${name} must be ${range}, not ${quote(text)}.`, quote(text));
};

const MONTH_LENGTHS = [31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];

export const parseDate = (text: string): string => {
  const date = text.trim();
  if (!/^\d{4}-\d\d-\d\d$/.test(date))
    throw new InputError(`The date must be written YYYY-MM-DD, not ${quote(text)}.`, quote(text));
  const [year, month, day] = date.split('-').map(Number);
  const isLeap = year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0);
  const days = month === 2 && isLeap ? 29 : (MONTH_LENGTHS[month - 1] ?? 0);
  if (day < 1 || day > days) throw new InputError(`The calendar has no date ${quote(date)}.`, quote(date));
  return date;
};

/** The day that a moment falls on where the player is, as YYYY-MM-DD. */
export const localDate = (moment: Date): string =>
  [moment.getFullYear(), moment.getMonth() + 1, moment.getDate()]
    .map((part) => String(part).padStart(2, '0'))
    .join('-');

/** Reads changes written as `enemies:5,shotSize:12`. */
const parseTinker = (text: string, stock: Tinker): Tinker | undefined => {
  const values = { ...stock };
  for (const change of text.split(',')) {
    const [written, ...rest] = change.split(':');
    const name = parseChoice('Tinker value', written, TINKER_NAMES);
    values[name] = parseWhole(`Tinker value ${name}`, rest.join(':'), ...TINKER_LIMITS[name]);
  }
  return unlessStock(values, stock);
};

const KEYS_OF_MODE: Readonly<Record<ModeName, readonly SetupKey[]>> = {
  campaign: ['stage', 'difficulty', 'ship', 'seed'],
  endless: ['difficulty', 'ship', 'seed'],
  daily: ['difficulty', 'ship', 'date'],
  'plane-war': ['seed'],
  thunder: ['seed'],
  cannon: ['seed', 'tinker'],
  'crash-ball': ['seed'],
  rally: ['seed'],
};

/** `today` is the date of a daily that names none. */
export const parseSetup = (written: WrittenSetup, rulesets: Rulesets, today?: string): Setup => {
  const mode = parseChoice('mode', written.mode ?? DEFAULT_SETUP.mode, Object.keys(rulesets) as ModeName[]);
  const keys = KEYS_OF_MODE[mode];
  const stray = SETUP_KEYS.find((key) => key !== 'mode' && written[key] !== undefined && !keys.includes(key));
  if (stray) throw new InputError(`The ${mode} mode has no ${stray}. It takes: ${keys.join(', ')}.`, quote(stray));

  const { stage, difficulty, ship, seed } = written;
  const stageCount = Object.keys(rulesets.campaign.stages).length;
  const tinker =
    written.tinker === undefined ? undefined : parseTinker(written.tinker, settle(rulesets.cannon, 'normal').stock);
  return {
    mode,
    stage: stage === undefined ? null : parseWhole('stage', stage, 1, stageCount),
    difficulty: parseChoice('difficulty', difficulty ?? DEFAULT_SETUP.difficulty, DIFFICULTIES),
    ship: parseChoice('ship', ship ?? DEFAULT_SETUP.ship, SHIP_NAMES),
    seed: seed === undefined ? DEFAULT_SETUP.seed : parseWhole('seed', seed, 0, MOST_SEED),
    date: keys.includes('date') ? parseDate(written.date ?? today ?? '') : null,
    ...(tinker && { tinker }),
  };
};
