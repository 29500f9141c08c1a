import type { VNode } from 'preact';
import { rulesets } from '../../content/rulesets';
import type { Stage } from '../../core/rules/stages';
import { useApp } from '../context';
import { Medals } from '../flight/medals';
import { openLater } from '../later';
import { formatNumber, text } from '../text/text';
import { DifficultyChoice } from '../title/choices';
import { Button } from '../ui/controls';
import { Icon } from '../ui/icons';
import { Page } from '../ui/page';
import { Skyline } from './skyline';

const StageCard = ({ name, stage }: { name: string; stage: number }): VNode => {
  const app = useApp();
  const { records } = app.storage;
  const setup = app.setupOf({ stage });
  const best = records.best(setup)?.result[0];
  const isOpen = app.isOpen(stage);
  return (
    <button class="card stage" data-place={name} disabled={!isOpen} onClick={() => void app.start(setup)}>
      <Skyline place={name} />
      <b class="numeral">{stage}</b>
      <span class="lines">
        <b>{text.places[name].title}</b>
        <small>{isOpen ? (best === undefined ? text.noBest : text.best(formatNumber(best))) : text.notReached}</small>
      </span>
      {isOpen ? <Medals earned={records.medals(stage, setup.difficulty)} /> : <Icon name="lock" />}
    </button>
  );
};

/** Flies any one stage that has been reached. */
export const Stages = (): VNode => {
  const app = useApp();
  const actions = (
    <>
      <DifficultyChoice />
      <Button icon="rewind" onPress={() => openLater(app, 'Practice')}>
        {text.practice}
      </Button>
    </>
  );
  return (
    <Page title={text.stages} actions={actions}>
      {(rulesets.campaign.stages as readonly Pick<Stage, 'name'>[]).map(({ name }, index) => (
        <StageCard name={name} stage={index + 1} />
      ))}
    </Page>
  );
};
