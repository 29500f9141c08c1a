/** Measures the campaign by flying it. See docs/pilots.md. */
import { readOptions, type Subcommand } from '../../src/cli/options';
import { rulesets } from '../../src/content/rulesets';
import { InputError } from '../../src/core/input-error';
import { parseChoice } from '../../src/run/parse-setup';
import { bullets } from './bullets';
import { novice } from './novice';
import { parking } from './parking';
import { passages } from './passages';
import { scores, ships } from './scores';
import { createReport, parseFilters, type Survey } from './survey';
import { ways } from './ways';

const surveys: Readonly<Record<string, Survey>> = { ways, passages, novice, parking, bullets, scores, ships };

const command = (name: string): Subcommand => ({
  usage: `npm run survey -- [${Object.keys(surveys).join('|')}] [FILTERS]`,
  purpose: 'Pilots fly the game, and what they find is set against its targets. The default survey is ways.',
  options: {
    stage: { takes: 'N', help: 'Only this stage' },
    difficulty: { takes: 'D', help: 'Only this difficulty' },
    ship: { takes: 'S', help: 'Only this ship' },
    pilot: { takes: 'P', help: 'For passages: who flies (default ace)' },
    runs: { takes: 'N', help: 'How many seeds or dates to fly, where a survey flies several' },
  },
  run: (options) => {
    const report = createReport(console.log, () => (process.exitCode = 1));
    surveys[name](rulesets, parseFilters(options, rulesets), report);
  },
});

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
