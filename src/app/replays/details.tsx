import type { VNode } from 'preact';
import { bestsOf, type Head } from '../../platform/storage/runs';
import { Outcome } from '../../world/state';
import type { App } from '../app';
import { useApp } from '../context';
import { describeSetup } from '../screens/setup-line';
import { formatTime, text } from '../text/text';
import { Button, Figures } from '../ui/controls';
import { Page } from '../ui/page';
import { canBeRaced, loadSubject, raceStored, takeUp, type Subject } from './actions';
import { formatMoment, formatResult } from './format';
import { shareRun } from './sharing';
import { perform, type Pace } from './task';
import { watchReplay } from './viewer';

export const endingOf = ({ outcome }: Head): string =>
  outcome === Outcome.Cleared ? text.cleared : outcome === Outcome.Lost ? text.gameOver : text.unfinished;

/** One stored run, and all that can be done with it. */
export const Details = ({ run }: { run: Head }): VNode => {
  const app = useApp();
  const { runs } = app.storage;
  const all = runs.list();
  const head = all.find(({ id }) => id === run.id) ?? run;
  const { id, setup, claim, starred, imported } = head;
  const isBest = bestsOf(all).has(head);
  const isUnfinished = head.outcome === Outcome.Playing;
  const act = (action: (app: App, subject: Subject, pace: Pace) => Promise<unknown>) => (): void =>
    void perform(app, async (pace) => action(app, await loadSubject(app, head), pace));

  const actions = (
    <>
      <div class="row tiles">
        <Button
          kind="tile"
          icon={starred ? 'starred' : 'star'}
          onPress={() => void runs.refile(id, { starred: !starred }).then(app.changed.fire)}
        >
          {starred ? text.unstar : text.star}
        </Button>
        <Button kind="tile" icon="share" onPress={act(shareRun)}>
          {text.share}
        </Button>
        {canBeRaced(setup, head.result) && (
          <Button
            kind="tile"
            icon="life"
            onPress={() => void raceStored(app, head, imported ? '' : isBest ? text.yourBest : text.yourGhost)}
          >
            {text.race}
          </Button>
        )}
        <Button
          kind="tile"
          icon="bin"
          disabled={starred || isBest}
          onPress={() => void runs.remove(head).then(app.back)}
        >
          {text.delete}
        </Button>
      </div>
      {isUnfinished && !imported && <Button onPress={() => void takeUp(app, head)}>{text.continue}</Button>}
      <Button kind="main" onPress={act(watchReplay)}>
        {text.watch}
      </Button>
    </>
  );
  return (
    <Page title={text.replay} actions={actions}>
      <div class="centred">
        <p class="total">{formatResult(head)}</p>
        <p class="quiet">{describeSetup(setup)}</p>
        <Figures
          rows={[
            [endingOf(head), formatTime(claim.ticks)],
            [text.hitsTaken, claim.hitsTaken],
            [imported ? text.imported : text.flown, formatMoment(head.at)],
          ]}
        />
        {(starred || isBest) && <p class="quiet small">{text.neverDropped}</p>}
      </div>
    </Page>
  );
};
