/** What the app does as a campaign run passes a section, a boss's phase or a stage. */
import { Happening } from '../../core/events';
import { medalsFor } from '../../core/medals';
import type { FlightRules } from '../../core/rules/ruleset';
import type { Records } from '../../platform/storage/records';
import { isOver, type Run } from '../../run/run';
import { findBoss } from '../../world/lookups';
import { NONE } from '../../world/pool';
import type { Session } from '../session';

/** Its place in the campaign, from 1, of the stage at this index of a campaign run. */
export const stageNumber = ({ setup }: Run<FlightRules>, index: number): number => (setup.stage ?? 1) + index;

export const watchMilestones = (run: Run<FlightRules>, session: Session, records: Records): void => {
  const { world, setup } = run;
  const { events, progress, rules } = world;
  let lastSection = -1;
  let lastPhase = -1;

  const clearStage = (index: number): void => {
    const stage = stageNumber(run, index);
    if (session.setsRecords) {
      const medals = medalsFor(world.stageTally, rules.stages[index].medals);
      void records.offer(
        { kind: 'medals', stage, difficulty: setup.difficulty, medals },
        { kind: 'reach', stage: stage + 1, section: 0, phase: 0 },
      );
    }
    if (!isOver(run)) session.enter('interval');
  };

  session.stepped.listen(() => {
    for (let index = 0; index < events.count; index++) {
      if (events.type[index] === Happening.StageCleared) clearStage(events.value[index]);
    }
    const boss = findBoss(world);
    const phase = boss === NONE ? 0 : Math.max(0, world.Boss.phase[boss] - 1);
    if (!session.setsRecords || (progress.section === lastSection && phase === lastPhase)) return;
    lastSection = progress.section;
    lastPhase = phase;
    void records.offer({ kind: 'reach', stage: stageNumber(run, progress.stage), section: lastSection, phase });
  });
};
