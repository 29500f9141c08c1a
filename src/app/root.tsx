import type { VNode } from 'preact';
import { useLayoutEffect, useReducer } from 'preact/hooks';
import type { App } from './app';
import { AppContext } from './context';
import { RunHud } from './replays/hooks';
import { Count } from './screens/count';
import { Pause, Ready } from './screens/pause';
import { Results } from './screens/results';
import { isLive, type Phase, type Session } from './session';
import { text } from './text/text';
import { Title } from './title/title';
import { Icon } from './ui/icons';

const CURTAINS: Partial<Record<Phase, (props: { session: Session }) => VNode>> = {
  ready: Ready,
  paused: Pause,
  counting: Count,
  over: Results,
};

/** A second finger's tap makes no click, so it pauses as the finger lands. */
const PauseButton = ({ onPress }: { onPress: () => void }): VNode => (
  <button class="button round pause" aria-label={text.pause} onPointerDown={onPress} onClick={onPress}>
    <Icon name="pause" />
  </button>
);

export const Root = ({ app }: { app: App }): VNode => {
  // Preact batches these, so a screen may change the app even while it is being drawn.
  const [, redraw] = useReducer((count: number, _: void) => count + 1, 0);
  useLayoutEffect(() => app.changed.listen(redraw), []);
  const { session, screens, message } = app;
  const Top = screens.at(-1);
  const Curtain = session && CURTAINS[session.phase()];
  return (
    <AppContext.Provider value={app}>
      {session && (
        <div
          key={session}
          class={`hud ${session.phase()}`}
          data-hand={app.settings.get().leftHanded ? 'left' : 'right'}
          inert={!isLive(session.phase())}
        >
          {session.game.hud(session)}
          <PauseButton onPress={app.pause} />
          <RunHud session={session} />
        </div>
      )}
      {Top ? <Top key={screens.length} /> : session ? Curtain && <Curtain session={session} /> : <Title />}
      <div role="alert">
        {message && (
          <button class="message" onClick={() => app.say(null)}>
            {message}
          </button>
        )}
      </div>
    </AppContext.Provider>
  );
};
