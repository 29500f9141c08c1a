/** What every survey shares: its filters, and how it reports. */
import type { Options } from '../../src/cli/options';
import { DIFFICULTIES, type Difficulty } from '../../src/core/difficulty';
import { SHIP_NAMES, type Rulesets, type ShipName } from '../../src/core/rules/ruleset';
import { DEFAULT_SETUP, type FlightSetup } from '../../src/core/setup';
import { PILOT_NAMES, type PilotName } from '../../src/pilot/pilots';
import { parseChoice, parseDate, parseSetup, parseWhole } from '../../src/run/parse-setup';

/** What was asked for. Whatever is left out, each survey chooses for itself. */
export interface Filters {
  readonly stage?: number;
  readonly difficulty?: Difficulty;
  readonly ship?: ShipName;
  readonly pilot?: PilotName;
  readonly runs?: number;
  readonly date?: string;
}

export interface Report {
  /** Starts a table. A heading's width is its column's. */
  readonly table: (title: string, headings: readonly string[]) => void;
  readonly row: (...cells: (string | number)[]) => void;
  /** A figure against its target. One that is not met fails the survey. */
  readonly verdict: (isMet: boolean, figure: string, target: string) => void;
}

export type Survey = (rulesets: Rulesets, filters: Filters, report: Report) => void;

const MOST_RUNS = 10_000;

export const parseFilters = (options: Options, rulesets: Rulesets): Filters => {
  const setup = parseSetup({ stage: options.stage, difficulty: options.difficulty, ship: options.ship }, rulesets);
  return {
    stage: setup.stage ?? undefined,
    difficulty: options.difficulty === undefined ? undefined : setup.difficulty,
    ship: options.ship === undefined ? undefined : setup.ship,
    pilot: options.pilot === undefined ? undefined : parseChoice('pilot', options.pilot, PILOT_NAMES),
    runs: options.runs === undefined ? undefined : parseWhole('number of runs', options.runs, 1, MOST_RUNS),
    date: options.date === undefined ? undefined : parseDate(options.date),
  };
};

export const countTo = (count: number): number[] => Array.from({ length: count }, (_, index) => index + 1);

export const stagesOf = ({ campaign }: Rulesets, { stage }: Filters): number[] =>
  stage === undefined ? countTo(Object.keys(campaign.stages).length) : [stage];

export const shipsOf = ({ ship }: Filters): readonly ShipName[] => (ship === undefined ? SHIP_NAMES : [ship]);

export const difficultiesOf = ({ difficulty }: Filters): readonly Difficulty[] =>
  difficulty === undefined ? DIFFICULTIES : [difficulty];

/** The default set-up, but for the filters. */
export const setupOf = ({ stage, difficulty, ship }: Filters, seed: number): FlightSetup => ({
  ...DEFAULT_SETUP,
  stage: stage ?? null,
  difficulty: difficulty ?? DEFAULT_SETUP.difficulty,
  ship: ship ?? DEFAULT_SETUP.ship,
  seed,
});

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

export const mean = (values: readonly number[]): number => sum(values) / values.length;

/** Prints each row as it comes, since a survey can take minutes. */
export const createReport = (print: (line: string) => void, fail: () => void): Report => {
  let widths: number[] = [];
  const row: Report['row'] = (...cells) =>
    print(
      cells
        .map((cell, column) => cell.toLocaleString('en').padEnd(widths[column]))
        .join('  ')
        .trimEnd(),
    );
  return {
    table: (title, headings) => {
      widths = headings.map((heading) => heading.length);
      print(`\n${title}`);
      row(...headings);
    },
    row,
    verdict: (isMet, figure, target) => {
      print(`${isMet ? 'MET   ' : 'MISSED'}  ${figure} (target: ${target})`);
      if (!isMet) fail();
    },
  };
};
