/** Joins sound and vibration to the app. It is loaded once the title is up. */
import { seconds } from '../core/time';
import { createHaptics } from '../platform/haptics';
import { createAudio } from '../view/audio/audio';
import type { App } from './app';
import type { Session } from './session';

/** The animations of the style sheet that have a sound. */
const ANIMATION_CUES = [
  ['.count b', 'count'],
  ['.medals .earned .icon, .new-best', 'medal'],
  ['.figures div', 'tick'],
] as const;

export const startSound = (app: App): void => {
  const audio = createAudio();
  const vibrate = createHaptics();
  let heard: Session | null = null;

  const listenTo = ({ run, stepped }: Session): void => {
    if (run.world.progress.tick < seconds(0.2)) audio.cue('takeOff');
    stepped.listen(() => {
      audio.hear(run.world);
      audio.accompany(run);
      if (!app.watched && app.settings.get().haptics) vibrate(run.world.events);
    });
  };

  const follow = (): void => {
    const session = app.watched ?? app.session;
    const { music, sounds } = app.settings.get();
    if (session && session !== heard) listenTo(session);
    heard = session;
    audio.setVolumes({ music, effects: sounds });
    // Over a paused run, the settings must let the music be heard.
    audio.setPaused(session?.phase() === 'paused' && app.screens.length === 0);
    if (session) audio.accompany(session.run);
    else audio.play('title');
  };

  app.changed.listen(follow);
  follow();
  if (navigator.userActivation.hasBeenActive) audio.unlock();
  for (const type of ['pointerup', 'keydown', 'gamepadconnected']) addEventListener(type, audio.unlock, true);
  document.addEventListener('visibilitychange', () => (document.hidden ? audio.suspend() : audio.resume()));
  addEventListener('click', ({ target }) => {
    const control = (target as Element).closest('button, input');
    if (control) audio.cue(control.matches('.main') ? 'confirm' : control.matches('header > *') ? 'back' : 'tap');
  });
  addEventListener('animationstart', ({ target }) => {
    for (const [selector, cue] of ANIMATION_CUES) if ((target as Element).matches(selector)) audio.cue(cue);
  });
};
