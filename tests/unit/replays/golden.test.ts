import { readdirSync, readFileSync } from 'node:fs';
import { readFile as readText } from 'node:fs/promises';
import { expect, it } from 'vitest';
import { RELEASED } from '../../../scripts/released';
import { rulesets } from '../../../src/content/rulesets';
import { readFile } from '../../../src/run/files';
import { complete, verify, type Replay } from '../../../src/run/replay';
import { findRulesets } from '../../../src/run/ruleset-file';
import { summarise } from '../../../src/run/summary';
import { MODES } from './flights';

const goldens = readdirSync('tests/golden').map(
  (file) => (readFile(readFileSync(`tests/golden/${file}`, 'utf8')) as { replay: Replay }).replay,
);
const shelf = () => readText(RELEASED, 'utf8');

it('has a golden replay of every mode', () => {
  expect(new Set(goldens.map(({ setup }) => setup.mode))).toEqual(new Set(MODES));
});

// A failure here means that a system now plays released rules differently. See "Rulesets" in docs/formats.md.
it.each(goldens)('$ruleset still gives the result that it was released with', async (replay) => {
  const { mode } = replay.setup;
  // With other rules in the current ones' place, the released file is what is read.
  const own = await findRulesets({ ...rulesets, [mode]: {} }, shelf, mode, replay.ruleset);
  expect(summarise(complete(verify(own, replay)).run.world)).toEqual(replay.claim);
});
