import { rulesets } from '../content/rulesets';
import { InputError } from '../core/input-error';
import type { App } from './app';
import { parsePlayLink } from './play-link';
import { loadReplays } from './replays/hooks';
import { text } from './text/text';

/** Does what the address's fragment asks, and clears it, so that a reload does not do it again. */
export const followFragment = (app: App): void => {
  const fragment = location.hash;
  if (fragment === '') return;
  history.replaceState(null, '', location.pathname + location.search);
  if (fragment.startsWith('#race')) return void loadReplays().then(({ openText }) => openText(app, fragment));
  try {
    const setup = parsePlayLink(fragment, rulesets);
    if (setup) void app.start(setup, app.isDebug ? 'playing' : 'ready', { isChosen: app.isDebug });
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    app.pause();
    app.say(text.badLink(error));
  }
};
