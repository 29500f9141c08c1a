import type { FlightSetup } from '../../src/core/setup';
import { pilots } from '../../src/pilot/pilots';
import { describeHit, flyLogged, inSeconds } from './flight';
import { countTo, setupOf, type Survey } from './survey';

const DATES = 100;
const LEAST_SHARE = 0.95;
const MS_PER_DAY = 24 * 60 * 60 * 1000;

const dayAfter = (date: string, days: number): string =>
  new Date(Date.parse(date) + days * MS_PER_DAY).toISOString().slice(0, 10);

/** Whatever the date, the daily can be cleared. Only the days with a hit are listed. */
export const daily: Survey = (rulesets, filters, report) => {
  const { runs = DATES, date: first = new Date().toISOString().slice(0, 10) } = filters;
  report.table(`The ace on ${runs} dailies from ${first}`, ['Date'.padEnd(10), 'Cleared', 'Seconds', 'Hits']);
  const cleared = countTo(runs).filter((day) => {
    const date = dayAfter(first, day - 1);
    const setup: FlightSetup = { ...setupOf(filters, 1), mode: 'daily', date };
    const flight = flyLogged(rulesets, setup, pilots.ace, 'usual');
    const hits = flight.hits.map(describeHit).join('; ');
    if (hits !== '') report.row(date, flight.cleared ? 'yes' : 'NO', inSeconds(flight.ticks), hits);
    return flight.cleared;
  }).length;
  const least = Math.ceil(runs * LEAST_SHARE);
  report.verdict(cleared >= least, `${cleared} of ${runs} cleared`, `at least ${least}`);
};
