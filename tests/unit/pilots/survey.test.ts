import { expect, test } from 'vitest';
import { bullets } from '../../../scripts/survey/bullets';
import { daily } from '../../../scripts/survey/daily';
import { parking } from '../../../scripts/survey/parking';
import { passages } from '../../../scripts/survey/passages';
import { createReport, parseFilters, type Filters, type Survey } from '../../../scripts/survey/survey';
import { ways } from '../../../scripts/survey/ways';
import { attack, boss, phase } from '../../../src/content/kit/enemies';
import { station } from '../../../src/content/kit/paths';
import { circle } from '../../../src/content/kit/shapes';
import { rulesets } from '../../../src/content/rulesets';
import type { Rulesets } from '../../../src/core/rules/ruleset';
import { deadEnd, stageOf } from './drills';

const surveyed = (survey: Survey, stages: Rulesets, filters: Filters) => {
  const result = { text: '', isMet: true };
  const report = createReport(
    (line) => (result.text += `${line}\n`),
    () => (result.isMet = false),
  );
  survey(stages, filters, report);
  return result;
};

const lastStage = Object.keys(rulesets.campaign.stages).length;

test.each([
  { stage: 1, difficulty: 'easy', ship: 'heron' },
  { stage: lastStage, difficulty: 'hard', ship: 'lance' },
] as const)('stage $stage on $difficulty has a way through for the $ship', (filters) => {
  expect(surveyed(ways, rulesets, filters).text).toMatch(/^MET +1 of 1 /m);
});

test('the ace clears a daily', () => {
  expect(surveyed(daily, rulesets, { date: '2027-03-01', runs: 1 }).text).toMatch(/^MET +1 of 1 /m);
});

test('a stage with no way through fails after five tries, and names what hit', () => {
  const { text, isMet } = surveyed(ways, deadEnd, { difficulty: 'normal', ship: 'swift' });
  expect(isMet).toBe(false);
  expect(text).toMatch(/ace +NO +5 .*pellet in drill 1: only/);
});

test('hits are laid to their attack and their look', () => {
  expect(surveyed(passages, deadEnd, { runs: 2 }).text).toMatch(/^drill 1: only .* 100 +2 +pellet ×2$/m);
});

test('a boss that never fires leaves places to park, and too few bullets', () => {
  const attacks = [attack({ name: 'nothing', duration: 10 })];
  const phases = [phase({ health: 1, timeout: 10, bonus: 0, path: station(130), attacks })];
  const harmless = stageOf(boss({ name: 'harmless', shape: circle(20), points: 0, phases }));
  expect(surveyed(parking, harmless, { ship: 'swift' }).isMet).toBe(false);
  expect(surveyed(bullets, harmless, { ship: 'swift' }).isMet).toBe(false);
});

test.each([
  [{ stage: '99' }, /stage must be/],
  [{ ship: 'zeppelin' }, /Unknown ship/],
  [{ runs: '0' }, /number of runs/],
  [{ date: '2027-02-30' }, /no date/],
])('the filter %o is refused', (options, message) => {
  expect(() => parseFilters(options, rulesets)).toThrow(message);
});
