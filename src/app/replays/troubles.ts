import type { Trouble } from '../../platform/storage/database';
import type { App } from '../app';
import { isLive } from '../session';
import { text } from '../text/text';

/** In milliseconds. In play, a warning must not lie over the field for long. */
const WARNING_TIME = 6000;

/** Says each kind of trouble once a run. The pause and results screens go on saying that a run is not saved. */
export const createTroubleTeller = (): { hear: (trouble: Trouble) => void; attach: (app: App) => void } => {
  const said = new Map<string, Trouble>();
  let listener: App | undefined;

  const wordsFor = ({ cause, subject }: Trouble): string => text.trouble[cause](text.stored[subject]);

  const hear = (trouble: Trouble): void => {
    if (said.has(trouble.cause + trouble.subject)) return;
    said.set(trouble.cause + trouble.subject, trouble);
    const message = wordsFor(trouble);
    listener?.say(message);
    setTimeout(() => {
      if (listener?.message === message && listener.session && isLive(listener.session.phase())) listener.say(null);
    }, WARNING_TIME);
  };

  const attach = (app: App): void => {
    let { session } = (listener = app);
    app.say(Array.from(said.values(), wordsFor).join(' ') || null);
    app.changed.listen(() => {
      if (app.session && app.session !== session) said.clear();
      session = app.session;
    });
  };
  return { hear, attach };
};
