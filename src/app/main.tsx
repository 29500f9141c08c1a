/** Starts the page: makes the services, hands them to the app, and draws its screens whenever it changes. */
import { render } from 'preact';
import { rulesets } from '../content/rulesets';
import { watchButtons } from '../platform/input/buttons';
import { watchPointers } from '../platform/input/pointers';
import { watchInstallation } from '../platform/installation';
import { markZoom, onInterrupted, onReturned } from '../platform/lifecycle';
import { openStorage } from '../platform/storage/storage';
import { learnNames } from '../run/ruleset-file';
import { createApp, type App } from './app';
import { keepPlaceAcrossEdits } from './authoring';
import type { Input } from './game';
import { followFragment } from './links';
import { noteDevice, routePress } from './presses';
import { createProbe } from './probe';
import { loadReplays } from './replays/hooks';
import { createTroubleTeller } from './replays/troubles';
import { Root } from './root';
import { Crashed, NoWebGl } from './screens/failure';
import { settingsSchema, STOCK_SETTINGS } from './settings/settings';
import './style/index.css';
import { languageFor } from './text/languages';
import { loadLanguages, speak } from './text/text';
import { createTheatre, type Theatre } from './theatre';
import { pressInMenu } from './ui/focus';

const canvas = document.querySelector('canvas') as HTMLCanvasElement;
const main = document.querySelector('main') as HTMLElement;
const OWN_SCRIPTS = import.meta.url.replace(/[^/]*$/, '');
let app: App | undefined;
let hasCrashed = false;
const troubles = createTroubleTeller();
/** Asked for first, so that the disk works while the page waits for the GPU. */
const storageOpened = openStorage(troubles.hear);

const start = async (theatre: Theatre): Promise<void> => {
  const storage = await storageOpened;
  const settings = storage.preferences.open('settings', settingsSchema, STOCK_SETTINGS);
  await speak(settings.get().language ?? languageFor(navigator.languages));
  const input: Input = {
    pointers: watchPointers(canvas),
    buttons: watchButtons((code, isRepeat) => (hasCrashed ? pressInMenu(code) : routePress(started, code, isRepeat))),
    device: 'touch',
    capture: null,
    settings: settings.get,
    layout: theatre.layout,
  };
  const installation = watchInstallation(() => started.changed.fire());
  const isDebug = new URLSearchParams(location.search).has('debug');
  const started = (app = createApp({ theatre, input, storage, settings, installation, isDebug }));

  addEventListener('pointerdown', ({ pointerType }) => noteDevice(input, pointerType === 'mouse' ? 'mouse' : 'touch'));
  noteDevice(input, matchMedia('(pointer: coarse)').matches ? 'touch' : 'mouse');
  addEventListener('hashchange', () => (hasCrashed ? location.reload() : followFragment(started)));
  onInterrupted(started.pause);
  // Another tab may have played meanwhile.
  onReturned(() => void Promise.all([storage.runs.load(), storage.records.load()]).then(started.changed.fire));
  if (hasCrashed) return;
  if (isDebug) Object.assign(window, { contrail: createProbe(started) });
  started.showTitle();
  render(<Root app={started} />, main);
  troubles.attach(started);
  followFragment(started);
  if (import.meta.env.DEV) keepPlaceAcrossEdits(started);
  // What the title does not need comes now, and not when it is used: after another tab's update it could not be fetched.
  // A first visit may lose the network meanwhile, which is no fault until the player asks for what is missing.
  void Promise.allSettled([
    loadLanguages(),
    import('./classics'),
    import('./sound').then(({ startSound }) => startSound(started)),
    loadReplays().then(started.changed.fire),
  ]);
};

/** Pausing saves the run. What is in memory can no longer be trusted, so the way on is to load it again. */
const recover = (error: unknown): void => {
  if (hasCrashed) return;
  hasCrashed = true;
  // In an element of its own, since the error may have left the screens half drawn.
  const stage = document.createElement('main');
  main.replaceWith(stage);
  render(<Crashed cause={String(error)} />, stage);
  app?.pause();
};
// Scripts that a browser or an extension adds raise errors of their own, which are no fault of the game's.
const isOurs = (error: unknown): boolean => error instanceof Error && `${error.stack}`.includes(OWN_SCRIPTS);
addEventListener('error', ({ error }) => isOurs(error) && recover(error));
addEventListener('unhandledrejection', ({ reason }) => isOurs(reason) && recover(reason));

if (import.meta.env.PROD) learnNames(rulesets, import.meta.env.RULESET_NAMES);
markZoom();
const theatre = createTheatre(canvas, () => app?.pause());
if (theatre) void start(theatre);
else void speak(languageFor(navigator.languages)).then(() => render(<NoWebGl />, main));
