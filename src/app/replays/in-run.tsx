/** What is added to a run's own HUD, and to the screens over it. */
import type { VNode } from 'preact';
import { isAssisted } from '../../core/setup';
import { paceAt, placeAt } from '../../run/ghost';
import { beats } from '../../run/records';
import { standingOf } from '../../run/result';
import { isCourt, isOver } from '../../run/run';
import { Outcome } from '../../world/state';
import { useApp } from '../context';
import type { Session } from '../session';
import { formatNumber, text } from '../text/text';
import { Button } from '../ui/controls';
import { Icon } from '../ui/icons';
import { useGauge } from '../ui/watch';
import { chartEnding, takeOver, type Subject } from './actions';
import { formatRecord } from './format';
import { fatalTick, keepingOf, REWIND, type Rival } from './keeping';
import { Marker } from './marker';
import { shareRun } from './sharing';
import { perform, type Pace } from './task';
import { explainDeath, watchReplay } from './viewer';

type Props = { readonly session: Session };

/** The lead is worked out this often, so that it can be read. */
const TICKS_PER_LEAD = 20;

const nameOf = ({ name }: Rival): string => name || text.rival;

const Race = ({ session: { run, framed }, rival }: Props & { rival: Rival }): VNode => {
  const { progress, tally } = run.world;
  const lead = useGauge<HTMLElement>(
    framed,
    () => Math.floor(progress.tick / TICKS_PER_LEAD),
    (element) => {
      const points = tally.score - paceAt(rival.ghost, progress.tick);
      element.textContent = (points < 0 ? '−' : '+') + formatNumber(Math.abs(points));
      element.classList.toggle('behind', points < 0);
    },
  );
  return (
    <>
      <Marker kind="ghost" framed={framed} find={(place) => placeAt(rival.ghost, progress.tick, place)}>
        <Icon name="life" />
        <small>{nameOf(rival)}</small>
      </Marker>
      <p class="lead">
        <b ref={lead} /> <small>{text.against(nameOf(rival))}</small>
      </p>
    </>
  );
};

export const RunHud = ({ session }: Props): VNode | null => {
  const { rival, goBack } = keepingOf(session);
  if (!session.recording.setup.practice) return rival ? <Race session={session} rival={rival} /> : null;
  // A second finger's tap makes no click, and a key's makes no pointer event.
  return (
    <button
      class="button round pause rewind"
      aria-label={text.rewind}
      onPointerDown={() => goBack()}
      onClick={({ detail }) => detail === 0 && goBack()}
    >
      <Icon name="rewind" />
    </button>
  );
};

/** Under the set-up, on the ready, pause and results screens. */
export const RunNotes = ({ session }: Props): VNode => {
  const { rival, isSaved } = keepingOf(session);
  const { run } = session;
  const target = rival && formatRecord(run.setup.mode, rival.result);
  const hasWon = rival && isOver(run) && beats(standingOf(run) ?? [], rival.result);
  return (
    <>
      {rival && (
        <p class="rival">
          <Icon name={hasWon ? 'records' : 'life'} />
          <b>{(hasWon ? text.beaten : text.toBeat)(nameOf(rival))}</b>
          <span>
            {(rival.isVerified ? text.verified : text.claimed)(target ?? '')}
            {isAssisted(rival.setup) && ` · ${text.assisted}`}
          </span>
        </p>
      )}
      {!isSaved() ? (
        <p class="unsaved">{text.runNotSaved}</p>
      ) : (
        session.phase() === 'paused' && run.world.progress.tick > 0 && <p class="quiet small">{text.runSaved}</p>
      )}
    </>
  );
};

/** Above the buttons of the pause and results screens. */
export const RunActions = ({ session }: Props): VNode | null => {
  const app = useApp();
  const { rulesets, replay, goBack } = keepingOf(session);
  const { run, recording } = session;
  const { practice } = recording.setup;
  if (!isOver(run)) {
    return practice ? (
      <Button icon="rewind" onPress={() => goBack()}>
        {text.rewind}
      </Button>
    ) : null;
  }

  const act = (action: (subject: Subject, pace: Pace) => Promise<unknown>) => (): void =>
    void perform(app, (pace) => action({ replay: replay(), rulesets, result: standingOf(run) }, pace));
  const retryEarlier = act(async (subject, pace) => {
    const timeline = await chartEnding(subject, pace);
    await takeOver(app, rulesets, timeline, fatalTick(timeline) - REWIND);
  });
  const isLost = run.world.progress.outcome === Outcome.Lost;
  return (
    <div class="row tiles">
      {isLost && !isCourt(run) && (
        <Button kind="tile" icon="hunter" onPress={act((subject, pace) => explainDeath(app, subject, pace))}>
          {text.whyDidIDie}
        </Button>
      )}
      {isLost && (
        <Button kind="tile" icon="rewind" onPress={practice ? () => goBack() : retryEarlier}>
          {text.retryEarlier}
        </Button>
      )}
      <Button kind="tile" icon="play" onPress={act((subject, pace) => watchReplay(app, subject, pace))}>
        {text.watch}
      </Button>
      <Button kind="tile" icon="share" onPress={act((subject, pace) => shareRun(app, subject, pace))}>
        {text.share}
      </Button>
    </div>
  );
};
