/** Measures the game against its targets. See docs/performance.md. */
import { InputError } from '../src/core/input-error';
import { parseChoice } from '../src/run/parse-setup';
import { bytes } from './bytes';
import { commands } from './commands';
import { engines } from './engines/main';
import { frames } from './frames';
import { garbage } from './garbage';
import { memory } from './memory';
import { overhead } from './overhead';
import { screens } from './screens';
import { start } from './start';
import { resuming, storing } from './stored/main';
import { verifying } from './verifying';

const BENCHMARKS: Readonly<Record<string, () => Promise<void> | void>> = {
  engines,
  garbage,
  memory,
  frames,
  overhead,
  bytes,
  start,
  verifying,
  screens,
  commands,
  resuming,
  storing,
};

try {
  const names = Object.keys(BENCHMARKS);
  const words = process.argv.slice(2);
  if (words.includes('--help')) {
    console.log(`Usage: npm run bench -- [NAME…]\n\nRuns these benchmarks, or else all: ${names.join(', ')}.`);
  } else {
    for (const name of words.length > 0 ? words.map((word) => parseChoice('benchmark', word, names)) : names) {
      console.log(`\n## ${name}\n`);
      await BENCHMARKS[name]();
    }
  }
} catch (error) {
  if (!(error instanceof InputError)) throw error;
  console.error(`bench: ${error.message}`);
  process.exitCode = 1;
}
