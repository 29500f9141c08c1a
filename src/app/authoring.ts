/** Under `npm run dev` alone: an edit reloads the page, and this takes the author back to the place being flown. */
import type { Setup } from '../core/setup';
import { spotOf } from '../run/practice';
import type { App } from './app';

const KEY = 'contrail-place';

export const keepPlaceAcrossEdits = (app: App): void => {
  import.meta.hot?.on('vite:beforeFullReload', () => {
    const run = app.session?.run;
    if (run?.setup.mode !== 'campaign') return;
    const { stage, ...from } = spotOf(run);
    sessionStorage.setItem(KEY, JSON.stringify({ ...run.setup, stage, from, practice: true } satisfies Setup));
  });
  const place = sessionStorage.getItem(KEY);
  sessionStorage.removeItem(KEY);
  if (place) void app.start(JSON.parse(place) as Setup);
};
