import type { VNode } from 'preact';
import type { FlightRules } from '../../core/rules/ruleset';
import { canContinue, type Run } from '../../run/run';
import { Outcome } from '../../world/state';
import type { Session } from '../session';
import { formatNumber, formatTime, text } from '../text/text';
import { Figures } from '../ui/controls';
import { CountUp } from '../ui/count-up';
import { StageMedals } from './interval';

export const FlightSummary = ({ run, session }: { run: Run<FlightRules>; session: Session }): VNode => {
  const { tally, progress, rules } = run.world;
  const { previous, isBest } = session.verdict ?? {};
  const hasMedals = run.setup.mode === 'campaign' && progress.outcome === Outcome.Cleared;
  return (
    <>
      {hasMedals && run.setup.stage === null && (
        <p class="ending">
          {text.ending.map((line, index) => (
            <span style={{ '--turn': index }}>{line}</span>
          ))}
        </p>
      )}
      <p class="total">
        <CountUp value={tally.score} />
      </p>
      {isBest ? (
        <p class="new-best">{text.newBest}</p>
      ) : (
        previous && <p class="quiet">{text.best(formatNumber(previous[0]))}</p>
      )}
      <Figures
        rows={[
          [text.reached, text.places[rules.stages[progress.stage].name].title],
          [text.time, formatTime(progress.tick)],
          [text.downed, formatNumber(tally.downed)],
          [text.bestLoop, tally.bestCatch],
        ]}
      />
      {hasMedals && <StageMedals run={run} />}
      {canContinue(run) && <p class="quiet small">{text.flyOnPrice}</p>}
    </>
  );
};
