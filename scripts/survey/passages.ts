import { pilots } from '../../src/pilot/pilots';
import { describeHit, flyLogged, inSeconds, type Flight, type Hit } from './flight';
import { countTo, mean, setupOf, stagesOf, sum, type Survey } from './survey';

const RUNS = 5;
const MOST_HITS_LISTED = 20;

const countByLook = (hits: readonly Hit[]): string =>
  [...new Set(hits.map(({ look }) => look))]
    .map((look) => `${look} ×${hits.filter((hit) => hit.look === look).length}`)
    .join(', ');

/** For authors: how long each section and attack lasts, how full it gets, and what hits a pilot there. */
export const passages: Survey = (rulesets, filters, report) => {
  const { pilot = 'ace', runs = RUNS } = filters;
  for (const stage of stagesOf(rulesets, filters)) {
    const setups = countTo(runs).map((seed) => setupOf({ ...filters, stage }, seed));
    const flights = setups.map((setup) => flyLogged(rulesets, setup, pilots[pilot], 'unlimited'));
    const hits = flights.flatMap((flight) => flight.hits);
    const all = flights.flatMap((flight) => flight.passages);
    const meanSeconds = (ticksOf: (flight: Flight) => number): string => inSeconds(mean(flights.map(ticksOf)));

    const title = `Stage ${stage} on ${setups[0].difficulty}: the ${pilot} in the ${setups[0].ship}, over ${runs} seeds`;
    report.table(title, ['Section, or phase and attack'.padEnd(40), 'Seconds', 'Bullets', 'Hits', 'From']);
    for (const name of new Set(all.map((passage) => passage.name))) {
      const visits = all.filter((passage) => passage.name === name);
      const own = hits.filter((hit) => hit.passage === name);
      const peak = Math.max(...visits.map((visit) => visit.peakBullets));
      report.row(name, inSeconds(sum(visits.map((visit) => visit.ticks)) / runs), peak, own.length, countByLook(own));
    }
    report.row(
      'The boss fight',
      meanSeconds((flight) => flight.bossTicks),
    );
    const peak = Math.max(...flights.map((flight) => flight.peakBullets));
    report.row(
      'The whole stage',
      meanSeconds((flight) => flight.ticks),
      peak,
      hits.length,
      countByLook(hits),
    );

    if (hits.length === 0) continue;
    report.table('The first hits', ['Seed', 'Hit']);
    const listed = flights.flatMap((flight, index) => flight.hits.map((hit) => [setups[index].seed, describeHit(hit)]));
    for (const cells of listed.slice(0, MOST_HITS_LISTED)) report.row(...cells);
  }
};
