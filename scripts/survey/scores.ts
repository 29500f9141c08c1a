import type { Rulesets } from '../../src/core/rules/ruleset';
import type { Pilot } from '../../src/pilot/pilot';
import { pilots } from '../../src/pilot/pilots';
import { blindCircler, bossOrbiter } from './circlers';
import { flyLogged } from './flight';
import { countTo, mean, setupOf, shipsOf, type Filters, type Report, type Survey } from './survey';

const RUNS = 3;
const CIRCLE_RADII = [25, 40, 60, 90];
const ORBIT_CLEARANCES = [15, 40, 70];
const LEAST_LOOPER_GAIN = 2;
const MOST_SHIP_GAP = 0.2;

const HEADINGS = ['Pilot'.padEnd(26), 'Ship ', 'Mean score', 'Cleared', 'Hits ', 'Loops'];

/** Prints one pilot's row, and gives its mean score. */
const score = (rulesets: Rulesets, filters: Filters, report: Report, name: string, pilot: Pilot): number => {
  const setups = countTo(filters.runs ?? RUNS).map((seed) => setupOf(filters, seed));
  const flights = setups.map((setup) => flyLogged(rulesets, setup, pilot, 'usual'));
  const meanOf = (figure: 'score' | 'hitsTaken' | 'loops'): number => mean(flights.map((flight) => flight[figure]));
  const cleared = `${flights.filter((flight) => flight.cleared).length} of ${flights.length}`;
  const points = Math.round(meanOf('score'));
  report.row(name, setups[0].ship, points, cleared, meanOf('hitsTaken').toFixed(1), Math.round(meanOf('loops')));
  return points;
};

/** Looping well is the way to score. */
export const scores: Survey = (rulesets, filters, report) => {
  const scoreOf = (name: string, pilot: Pilot): number => score(rulesets, filters, report, name, pilot);
  report.table('Ways to score', HEADINGS);
  const ace = scoreOf('ace', pilots.ace);
  const looper = scoreOf('looper', pilots.looper);
  const circling = CIRCLE_RADII.map((radius) => scoreOf(`blind circles, radius ${radius}`, blindCircler(radius)));
  const orbiting = ORBIT_CLEARANCES.map((gap) => scoreOf(`boss orbits, ${gap} clear`, bossOrbiter(gap)));

  const gain = looper / ace;
  report.verdict(
    gain >= LEAST_LOOPER_GAIN,
    `the looper scores ${gain.toFixed(1)} times what the ace does`,
    `at least ${LEAST_LOOPER_GAIN}`,
  );
  for (const [way, points] of Object.entries({ circling, orbiting })) {
    const share = Math.max(...points) / looper;
    report.verdict(
      share < 1,
      `the best ${way} scores ${(share * 100).toFixed(1)}% of what the looper does`,
      'under 100%',
    );
  }
};

/** No ship is the one to pick for score. */
export const ships: Survey = (rulesets, filters, report) => {
  for (const name of ['ace', 'looper'] as const) {
    report.table(`The ships, as the ${name} flies them`, HEADINGS);
    const points = shipsOf(filters).map((ship) => score(rulesets, { ...filters, ship }, report, name, pilots[name]));
    if (points.length === 1) continue;
    const gap = Math.max(...points) / Math.min(...points) - 1;
    report.verdict(
      gap <= MOST_SHIP_GAP,
      `the best is ${(gap * 100).toFixed(1)}% above the worst`,
      `at most ${MOST_SHIP_GAP * 100}%`,
    );
  }
};
