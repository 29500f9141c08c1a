import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { rulesets } from '../../content/rulesets';
import { settle } from '../../core/difficulty';
import type { Stage } from '../../core/rules/stages';
import { phasesOf } from '../../run/practice';
import { beats } from '../../run/records';
import { useApp } from '../context';
import { text } from '../text/text';
import { DifficultyChoice } from '../title/choices';
import { Button } from '../ui/controls';
import { Page } from '../ui/page';
import { takeUp } from './actions';
import { describeSuspended } from './hooks';

const StagePlaces = ({ stage, name, sections }: Stage & { stage: number }): VNode => {
  const app = useApp();
  const reach = app.storage.records.reach();
  let parts = 0;
  const places = sections.flatMap((each, section) => {
    const { gate } = each;
    const phases = Math.max(1, phasesOf(each));
    return Array.from({ length: phases }, (_, phase) => ({
      from: { section, phase },
      label: gate === 'time' ? text.part(++parts) : `${text.fights[gate]} ${phases > 1 ? phase + 1 : ''}`.trim(),
      isOpen: app.isDebug || !beats([stage, section, phase], [reach.stage, reach.section, reach.phase]),
    }));
  });
  return (
    <section class="card places" data-place={name} aria-label={text.stage(stage)}>
      <h2>
        {stage} · {text.places[name].title}
      </h2>
      {places.map(({ from, label, isOpen }) => (
        <Button
          disabled={!isOpen}
          onPress={() => void app.start(app.setupOf({ stage, from, practice: true }), 'counting')}
        >
          {label}
        </Button>
      ))}
    </section>
  );
};

/** Starts at any section or boss phase that has been reached. */
export const Practice = (): VNode => {
  const app = useApp();
  const { difficulty } = app.settings.get();
  const { stages } = useMemo(() => settle(rulesets.campaign, difficulty), [difficulty]);
  const suspended = app.storage.runs.suspended(app.setupOf({ practice: true }));
  const actions = (
    <>
      <DifficultyChoice />
      {suspended && (
        <>
          <Button onPress={() => void takeUp(app, suspended)}>{text.continue}</Button>
          <p class="quiet small">{describeSuspended(suspended)}</p>
        </>
      )}
    </>
  );
  return (
    <Page title={text.practice} actions={actions}>
      <p class="quiet small">{text.practicePitch}</p>
      {stages.map((stage, index) => app.isOpen(index + 1) && <StagePlaces {...stage} stage={index + 1} />)}
    </Page>
  );
};
