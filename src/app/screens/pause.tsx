import type { VNode } from 'preact';
import { useApp } from '../context';
import { RunActions, RunNotes } from '../replays/hooks';
import type { Session } from '../session';
import { SettingsButton } from '../settings/button';
import { text } from '../text/text';
import { Button } from '../ui/controls';
import { Curtain } from '../ui/page';
import { SetupLine } from './setup-line';

export const Pause = ({ session }: { session: Session }): VNode => {
  const app = useApp();
  const actions = (
    <>
      <RunActions session={session} />
      <div class="row">
        <Button onPress={app.showTitle}>{text.menu}</Button>
        <Button onPress={app.retry}>{text.restart}</Button>
        <SettingsButton />
      </div>
      <Button kind="main" onPress={app.resume}>
        {text.resume}
      </Button>
    </>
  );
  return (
    <Curtain title={text.paused} actions={actions}>
      <SetupLine session={session} />
      <RunNotes session={session} />
    </Curtain>
  );
};

/** A run from a link waits here. A tap anywhere starts it. */
export const Ready = ({ session }: { session: Session }): VNode => {
  const app = useApp();
  const actions = (
    <>
      <Button onPress={app.showTitle}>{text.menu}</Button>
      <Button kind="main" onPress={app.resume}>
        {text.start}
      </Button>
    </>
  );
  return (
    <div onClick={app.resume}>
      <Curtain title={text.ready} actions={actions}>
        <SetupLine session={session} />
        <RunNotes session={session} />
      </Curtain>
    </div>
  );
};
