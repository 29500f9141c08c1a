import type { VNode } from 'preact';
import { medalsFor } from '../../core/medals';
import type { FlightRules } from '../../core/rules/ruleset';
import type { Run } from '../../run/run';
import { text } from '../text/text';
import { Figures } from '../ui/controls';
import { CountUp } from '../ui/count-up';
import { Medals } from './medals';
import { stageNumber } from './milestones';

/** The medals of the stage that was cleared last. */
export const StageMedals = ({ run: { world } }: { run: Run<FlightRules> }): VNode => {
  const targets = world.rules.stages[world.progress.stagesCleared - 1].medals;
  const goals = {
    ...text.medals,
    hunter: text.hunterGoal(Math.round(targets.downed * 100)),
    looper: text.looperGoal(targets.bestCatch),
  };
  return <Medals earned={medalsFor(world.stageTally, targets)} goals={goals} />;
};

/** How a stage went, shown in the cloud before the next. */
export const Interval = ({ run }: { run: Run<FlightRules> }): VNode => {
  const { score, downed, enemies, bestCatch, hitsTaken } = run.world.stageTally;
  return (
    <div class="interval-card" role="status">
      <h2>{text.stageClear(stageNumber(run, run.world.progress.stagesCleared - 1))}</h2>
      <p class="total">
        <CountUp value={score} />
      </p>
      <Figures
        rows={[
          [text.downed, `${downed} / ${enemies}`],
          [text.bestLoop, bestCatch],
          [text.hitsTaken, hitsTaken],
        ]}
      />
      <StageMedals run={run} />
    </div>
  );
};
