/** What the rest of the app calls. All but saving and the choice to continue is loaded once the title is up. */
import type { ComponentType, VNode } from 'preact';
import type { Setup } from '../../core/setup';
import type { Head } from '../../platform/storage/runs';
import type { App } from '../app';
import { useApp } from '../context';
import { describeSetup } from '../screens/setup-line';
import type { Phase } from '../session';
import { formatNumber, formatTime, text } from '../text/text';
import { Button } from '../ui/controls';
import { Page } from '../ui/page';
import type { Origin } from './keeping';

type Replays = typeof import('./index');

let loaded: Replays | undefined;

export const loadReplays = async (): Promise<Replays> => (loaded = await import('./index'));

const lazy =
  <Props extends object>(pick: (replays: Replays) => ComponentType<Props>) =>
  (props: Props): VNode | null => {
    const Part = loaded && pick(loaded);
    return Part ? <Part {...props} /> : null;
  };

export const RunHud = lazy((replays) => replays.RunHud);
export const RunNotes = lazy((replays) => replays.RunNotes);
export const RunActions = lazy((replays) => replays.RunActions);
export const CarryOver = lazy((replays) => replays.CarryOver);

const continueRun = (app: App, head: Head): void => void loadReplays().then(({ takeUp }) => takeUp(app, head));

export const describeSuspended = ({ setup, claim }: Head): string =>
  `${describeSetup(setup)} · ${formatTime(claim.ticks)}`;

/** The title's main button. */
export const PlayOrContinue = ({ setup }: { setup: Setup }): VNode => {
  const app = useApp();
  const head = app.storage.runs.suspended();
  const play = (): void => void app.start(setup);
  return head ? (
    <>
      <div class="row or-continue">
        <Button onPress={play}>{text.newRun}</Button>
        <Button kind="main" onPress={() => continueRun(app, head)}>
          {text.continue}
        </Button>
      </div>
      <p class="quiet small">{describeSuspended(head)}</p>
    </>
  ) : (
    <Button kind="main" onPress={play}>
      {text.play}
    </Button>
  );
};

/** If the mode has a suspended run, asks which is wanted and gives true. */
export const offerSuspended = (app: App, setup: Setup, phase: Phase, origin: Origin): boolean => {
  const { runs } = app.storage;
  const head = origin.isChosen || setup.practice ? undefined : runs.suspended(setup);
  if (!head) return false;
  const startNew = (): void => {
    void runs.refile(head.id, { suspended: false });
    void app.start(setup, origin.rival ? phase : 'playing', { ...origin, isChosen: true });
  };
  const actions = (
    <>
      <Button onPress={startNew}>{text.newRun}</Button>
      <Button kind="main" onPress={() => continueRun(app, head)}>
        {text.continue}
      </Button>
    </>
  );
  app.pause();
  app.open(() => (
    <Page title={text.runWaiting} actions={actions}>
      <div class="centred">
        {head.claim.score > 0 && <p class="total">{formatNumber(head.claim.score)}</p>}
        <h2>{describeSuspended(head)}</h2>
        <p class="quiet">{text.newRunPrice(describeSetup(setup))}</p>
      </div>
    </Page>
  ));
  return true;
};
