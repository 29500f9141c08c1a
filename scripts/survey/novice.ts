import { TICKS_PER_SECOND } from '../../src/core/time';
import { pilots } from '../../src/pilot/pilots';
import { flyLogged, type Flight } from './flight';
import { countTo, difficultiesOf, mean, setupOf, stagesOf, sum, type Filters, type Survey } from './survey';

const RUNS = 20;
const LEAST_EASY_SHARE = 0.9;

const hitsAMinute = (flights: readonly Flight[]): number =>
  (sum(flights.map((flight) => flight.hitsTaken)) / sum(flights.map((flight) => flight.ticks))) * TICKS_PER_SECOND * 60;

const rises = (rates: readonly number[]): boolean =>
  rates.every((rate, index) => index === 0 || rate > rates[index - 1]);

const written = (rates: readonly number[]): string[] => rates.map((rate) => rate.toFixed(3));

/** The game starts gently and gets harder, by difficulty and by stage. */
export const novice: Survey = (rulesets, filters, report) => {
  const { runs = RUNS, ship } = filters;
  const stages = stagesOf(rulesets, filters);
  const difficulties = difficultiesOf(filters);
  const flyAll = (chosen: Filters, lives: 'usual' | 'unlimited'): Flight[] =>
    countTo(runs).map((seed) => flyLogged(rulesets, setupOf({ ...chosen, ship }, seed), pilots.novice, lives));
  const clears = (chosen: Filters): number => flyAll(chosen, 'usual').filter((flight) => flight.cleared).length;

  report.table(`The novice's hits a minute with unlimited lives, over ${runs} seeds`, [
    'Stage',
    ...difficulties.map((name) => name.padEnd(6)),
    'all',
  ]);
  const byStage = stages.map((stage) => {
    const flights = difficulties.map((difficulty) => flyAll({ stage, difficulty }, 'unlimited'));
    report.row(stage, ...written([...flights, flights.flat()].map(hitsAMinute)));
    return flights;
  });

  if (difficulties.length > 1) {
    const rates = difficulties.map((_, column) => hitsAMinute(byStage.flatMap((flights) => flights[column])));
    report.verdict(rises(rates), `by difficulty: ${written(rates).join(', ')}`, 'rising');
  }
  if (stages.length > 1) {
    const rates = byStage.map((flights) => hitsAMinute(flights.flat()));
    const half = Math.floor(rates.length / 2);
    const halves = [mean(rates.slice(0, half)), mean(rates.slice(-half))];
    report.verdict(rises(halves), `early and late stages: ${written(halves).join(', ')}`, 'rising');
  }
  if (stages.includes(1) && difficulties.includes('easy')) {
    const cleared = clears({ stage: 1, difficulty: 'easy' });
    const least = Math.ceil(runs * LEAST_EASY_SHARE);
    report.verdict(cleared >= least, `stage 1 on easy cleared ${cleared} times in ${runs}`, `at least ${least}`);
  }
  if (filters.stage === undefined && difficulties.includes('insane')) {
    const cleared = clears({ difficulty: 'insane' });
    report.verdict(cleared === 0, `the campaign on insane cleared ${cleared} times in ${runs}`, 'never');
  }
};
