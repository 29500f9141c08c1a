import { rulesets } from '../content/rulesets';
import { InputError } from '../core/input-error';
import type { App } from './app';
import { parsePlayLink } from './play-link';
import { text } from './text/text';

/** Does what the address's fragment asks, and clears it, so that a reload does not do it again. */
export const followFragment = (app: App): void => {
  const fragment = location.hash;
  if (fragment === '') return;
  history.replaceState(null, '', location.pathname + location.search);
  try {
    const setup = parsePlayLink(fragment, rulesets);
    if (setup) void app.start(setup, app.isDebug ? 'playing' : 'ready');
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    app.pause();
    app.say(text.badLink(error));
  }
};
