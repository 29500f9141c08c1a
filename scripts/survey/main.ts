/** Measures the campaign by flying it. See docs/pilots.md. */
import { readOptions, type Subcommand } from '../../src/cli/options';
import { rulesets } from '../../src/content/rulesets';
import { InputError } from '../../src/core/input-error';
import { parseChoice } from '../../src/run/parse-setup';
import { bullets } from './bullets';
import { daily } from './daily';
import { novice } from './novice';
import { parking } from './parking';
import { passages } from './passages';
import { scores, ships } from './scores';
import { createReport, parseFilters, type Survey } from './survey';
import { ways } from './ways';

const OPTIONS = {
  stage: { takes: 'N', help: 'Only this stage' },
  difficulty: { takes: 'D', help: 'Only this difficulty' },
  ship: { takes: 'S', help: 'Only this ship' },
  pilot: { takes: 'P', help: 'Who flies (default ace)' },
  runs: { takes: 'N', help: 'How many seeds or dates to fly' },
  date: { takes: 'YYYY-MM-DD', help: 'The first date (default: today, in UTC)' },
};

/** Each survey, and what it takes besides a difficulty and a ship. */
const surveys: Readonly<Record<string, [Survey, ...(keyof typeof OPTIONS)[]]>> = {
  ways: [ways, 'stage'],
  passages: [passages, 'stage', 'pilot', 'runs'],
  daily: [daily, 'date', 'runs'],
  novice: [novice, 'stage', 'runs'],
  parking: [parking, 'stage'],
  bullets: [bullets, 'stage'],
  scores: [scores, 'stage', 'runs'],
  ships: [ships, 'stage', 'runs'],
};

const command = (name: string): Subcommand => {
  const [survey, ...own] = surveys[name];
  return {
    usage: `npm run survey -- ${name} [FILTERS]`,
    purpose: `Sets what pilots find against the game's targets. The surveys: ${Object.keys(surveys).join(', ')}.`,
    options: Object.fromEntries((['difficulty', 'ship', ...own] as const).map((key) => [key, OPTIONS[key]])),
    run: (options) => {
      const report = createReport(console.log, () => (process.exitCode = 1));
      survey(rulesets, parseFilters(options, rulesets), report);
    },
  };
};

try {
  const words = process.argv.slice(2);
  const isNamed = words.length > 0 && !words[0].startsWith('-');
  const chosen = command(isNamed ? parseChoice('survey', words[0], Object.keys(surveys)) : 'ways');
  const options = readOptions(words.slice(isNamed ? 1 : 0), chosen);
  if (options) await chosen.run(options);
} catch (error) {
  if (!(error instanceof InputError)) throw error;
  console.error(`survey: ${error.message}`);
  process.exitCode = 1;
}
