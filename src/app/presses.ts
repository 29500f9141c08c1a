/** Sends each key and gamepad button to the run or to the menus. */
import { isFlight } from '../run/run';
import type { App } from './app';
import type { Device, Input } from './game';
import { isLive } from './session';
import { pressInMenu } from './ui/focus';

const BACK_CODES = ['Escape', 'Pad1'];
/** Keys that scroll the page or move its focus, which must not happen in play. */
const PAGE_KEYS = /^(Arrow|Space$|Page|Home$|End$)/;

/** Tips speak of the device in use, and the style sheet shows focus rings only where they help. */
export const noteDevice = (input: Input, device: Device): void => {
  document.documentElement.dataset.device = input.device = device;
};

/** Gives whether the game has used the press. */
export const routePress = (app: App, code: string, isRepeat: boolean): boolean => {
  const { session, screens, input } = app;
  const { bindings } = app.settings.get();
  const phase = screens.length === 0 ? session?.phase() : undefined;
  const togglesPause = bindings.pause.includes(code) && !isRepeat;
  noteDevice(input, /^(Pad|Stick)/.test(code) ? 'pad' : 'keys');
  if (input.capture) {
    if (!isRepeat) input.capture(code);
    return true;
  }

  // A classic is short, so R starts it again at any time.
  if (
    code === 'KeyR' &&
    !Object.values(bindings).flat().includes(code) &&
    session &&
    phase &&
    (phase === 'over' || !isFlight(session.run))
  ) {
    if (!isRepeat) app.retry();
    return true;
  }
  if (session && phase && isLive(phase)) {
    if (togglesPause) app.pause();
    else if (phase === 'playing' && !isRepeat) session.game.controls.press?.(code);
    else if (phase === 'interval' && bindings.bomb.includes(code) && !isRepeat) session.enter('playing');
    return togglesPause || PAGE_KEYS.test(code);
  }
  if (togglesPause && (phase === 'paused' || phase === 'ready')) app.resume();
  else if (!BACK_CODES.includes(code)) return pressInMenu(code) || (isRepeat && code === 'Space');
  else if (!isRepeat) app.back();
  return true;
};
