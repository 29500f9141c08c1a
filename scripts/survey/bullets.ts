import { pilots } from '../../src/pilot/pilots';
import { flyLogged } from './flight';
import { setupOf, shipsOf, stagesOf, type Survey } from './survey';

const LEAST_PEAK = 100;

/** On hard, every stage fills the field. */
export const bullets: Survey = (rulesets, filters, report) => {
  const { difficulty = 'hard' } = filters;
  report.table(`Most bullets at once on ${difficulty}, as the ace flies`, ['Stage', 'Ship ', 'Bullets', 'Where']);
  const peaks = stagesOf(rulesets, filters).flatMap((stage) =>
    shipsOf(filters).map((ship) => {
      const { peakBullets, passages } = flyLogged(
        rulesets,
        setupOf({ stage, difficulty, ship }, 1),
        pilots.ace,
        'unlimited',
      );
      const fullest = passages.filter((passage) => passage.peakBullets === peakBullets);
      report.row(stage, ship, peakBullets, fullest[0].name);
      return peakBullets;
    }),
  );
  const lowest = Math.min(...peaks);
  report.verdict(lowest > LEAST_PEAK, `the lowest peak is ${lowest}`, `above ${LEAST_PEAK}`);
};
