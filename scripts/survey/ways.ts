import type { Difficulty } from '../../src/core/difficulty';
import type { Rulesets } from '../../src/core/rules/ruleset';
import { pilots, type PilotName } from '../../src/pilot/pilots';
import { describeHit, flyLogged, inSeconds, type Flight } from './flight';
import { difficultiesOf, setupOf, shipsOf, stagesOf, type Filters, type Survey } from './survey';

const PROVERS: Readonly<Record<Difficulty, PilotName>> = {
  easy: 'ace',
  normal: 'ace',
  hard: 'solver',
  insane: 'solver',
};
const MOST_ACE_TRIES = 5;

const isClean = ({ cleared, hitsTaken, bombsUsed }: Flight): boolean => cleared && hitsTaken + bombsUsed === 0;

/** Every try, up to the first clean one. The solver does its own trying again. */
const tryForClean = (rulesets: Rulesets, filters: Filters, pilot: PilotName): Flight[] => {
  const tries: Flight[] = [];
  while (tries.length < (pilot === 'ace' ? MOST_ACE_TRIES : 1) && !tries.some(isClean)) {
    tries.push(flyLogged(rulesets, setupOf(filters, tries.length + 1), pilots[pilot], 'usual'));
  }
  return tries;
};

/** Each stage has a way through with no hit and no bomb, on every difficulty and with every ship. */
export const ways: Survey = (rulesets, filters, report) => {
  report.table('A way through', [
    'Stage',
    'Difficulty',
    'Ship ',
    'Pilot ',
    'Clean',
    'Tries',
    'Stage s',
    'Boss s',
    'Bullets',
    'First hit of each failed try',
  ]);
  const results = stagesOf(rulesets, filters).flatMap((stage) =>
    difficultiesOf(filters).flatMap((difficulty) =>
      shipsOf(filters).map((ship) => {
        const pilot = PROVERS[difficulty];
        const tries = tryForClean(rulesets, { stage, difficulty, ship }, pilot);
        const last = tries[tries.length - 1];
        const hits = tries.flatMap((flight) => flight.hits.slice(0, 1).map(describeHit)).join('; ');
        const figures = [tries.length, inSeconds(last.ticks), inSeconds(last.bossTicks), last.peakBullets];
        report.row(stage, difficulty, ship, pilot, isClean(last) ? 'yes' : 'NO', ...figures, hits);
        return last;
      }),
    ),
  );
  const clean = results.filter(isClean).length;
  report.verdict(clean === results.length, `${clean} of ${results.length} flown with no hit and no bomb`, 'all');
};
