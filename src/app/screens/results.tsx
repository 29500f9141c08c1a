import type { VNode } from 'preact';
import { rulesets } from '../../content/rulesets';
import { canContinue } from '../../run/run';
import { Outcome } from '../../world/state';
import { useApp } from '../context';
import { RunActions, RunNotes } from '../replays/hooks';
import type { Session } from '../session';
import { text } from '../text/text';
import { UpdateOffer } from '../title/installing';
import { Button } from '../ui/controls';
import { Curtain } from '../ui/page';
import { SetupLine } from './setup-line';

export const Results = ({ session }: { session: Session }): VNode => {
  const app = useApp();
  const { setup, world } = session.run;
  const isCleared = world.progress.outcome === Outcome.Cleared;
  const next = isCleared && !session.recording.setup.practice && setup.stage !== null && setup.stage + 1;
  const hasNext = next && next <= Object.keys(rulesets.campaign.stages).length;
  const actions = (
    <>
      <UpdateOffer />
      <RunActions session={session} />
      <div class="row">
        <Button onPress={app.showTitle}>{text.menu}</Button>
        {canContinue(session.run) && <Button onPress={session.continueRun}>{text.flyOn}</Button>}
        {hasNext && <Button onPress={() => void app.start({ ...setup, stage: next })}>{text.nextStage}</Button>}
      </div>
      <Button kind="main" onPress={app.retry}>
        {text.retry}
      </Button>
    </>
  );
  return (
    <Curtain title={session.game.headline?.(app) ?? (isCleared ? text.cleared : text.gameOver)} actions={actions}>
      <SetupLine session={session} />
      <RunNotes session={session} />
      {session.game.summary(session)}
    </Curtain>
  );
};
