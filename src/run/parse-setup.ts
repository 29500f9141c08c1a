/** Reads a set-up as people write it, in a link or on the command line. */
import { DIFFICULTIES } from '../core/difficulty';
import { InputError } from '../core/input-error';
import { SHIP_NAMES, type ModeName, type Rulesets } from '../core/rules/ruleset';
import { DEFAULT_SETUP, type Setup } from '../core/setup';

export const SETUP_KEYS = ['mode', 'stage', 'difficulty', 'ship', 'seed'] as const;

export type WrittenSetup = Partial<Record<(typeof SETUP_KEYS)[number], string>>;

const MOST_SEED = 0xffff_ffff;
const LONGEST_QUOTE = 40;

/** Quotes what someone wrote, on one line and at a readable length. */
export const quote = (text: string): string =>
  JSON.stringify(text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text);

export const parseChoice = <Choice extends string>(name: string, text: string, choices: readonly Choice[]): Choice => {
  const choice = choices.find((known) => known === text.trim().toLowerCase());
  if (choice === undefined) throw new InputError(`Unknown ${name} ${quote(text)}. Choose from: ${choices.join(', ')}.`);
  return choice;
};

export const parseWhole = (name: string, text: string, least: number, most: number): number => {
  const value = /^\d+$/.test(text.trim()) ? Number(text) : NaN;
  if (value >= least && value <= most) return value;
  const range = least === most ? `${least}` : `a whole number from ${least} to ${most}`;
  throw new InputError(`The ${name} must be ${range}, not ${quote(text)}.`);
};

export const parseSetup = ({ mode, stage, difficulty, ship, seed }: WrittenSetup, rulesets: Rulesets): Setup => {
  const stageCount = Object.keys(rulesets.campaign.stages).length;
  return {
    mode: parseChoice('mode', mode ?? DEFAULT_SETUP.mode, Object.keys(rulesets) as ModeName[]),
    stage: stage === undefined ? null : parseWhole('stage', stage, 1, stageCount),
    difficulty: parseChoice('difficulty', difficulty ?? DEFAULT_SETUP.difficulty, DIFFICULTIES),
    ship: parseChoice('ship', ship ?? DEFAULT_SETUP.ship, SHIP_NAMES),
    seed: seed === undefined ? DEFAULT_SETUP.seed : parseWhole('seed', seed, 0, MOST_SEED),
  };
};
