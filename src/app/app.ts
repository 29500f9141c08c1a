/** The app's state: the run on screen, if any, and the screens opened over it. Every change is announced by `changed`. */
import type { ComponentChild } from 'preact';
import { rulesets } from '../content/rulesets';
import { DEFAULT_SETUP, type Setup } from '../core/setup';
import type { Installation } from '../platform/installation';
import { catchBack, keepAwake } from '../platform/lifecycle';
import type { Preference } from '../platform/storage/preferences';
import type { Storage } from '../platform/storage/storage';
import { startAt } from '../run/practice';
import { startRecording, type Recording } from '../run/recording';
import { isFlight } from '../run/run';
import { viewingOf } from './appearance';
import { watchMilestones } from './flight/milestones';
import type { Input } from './game';
import { gameOf } from './games';
import { keepRecord } from './record-keeping';
import { offerSuspended } from './replays/hooks';
import { keepingOf, keepRun, type Origin } from './replays/keeping';
import { NoPicture } from './screens/failure';
import { createSession, isLive, type Phase, type Session } from './session';
import type { Settings } from './settings/settings';
import { createSignal, type Signal } from './signal';
import type { Theatre } from './theatre';

/** A screen that lies over the title or a run until Back. */
export type Screen = () => ComponentChild;

export interface Services {
  readonly theatre: Theatre;
  readonly input: Input;
  readonly storage: Storage;
  readonly settings: Preference<Settings>;
  readonly installation: Installation;
  /** With `?debug`, every stage is open and no run sets a record. */
  readonly isDebug: boolean;
}

export interface App extends Services {
  readonly changed: Signal;
  session: Session | null;
  /** The replay that is being watched, which stands in for a session. */
  watched: Session | null;
  screens: readonly Screen[];
  /** A message that stays until it is tapped, or a run starts. */
  message: string | null;

  /** A set-up in the chosen ship and difficulty. */
  readonly setupOf: (choices: Partial<Setup>) => Setup;
  readonly isOpen: (stage: number) => boolean;
  /** Begins a new run, or first asks, if its mode has one suspended. */
  readonly start: (setup: Setup, phase?: Phase, origin?: Origin) => Promise<void>;
  /** Puts a run on screen, new or not. */
  readonly play: (recording: Recording, phase: Phase, setsRecords: boolean, origin?: Origin) => Promise<Session>;
  readonly watch: (replay: Session | null) => void;
  readonly retry: () => void;
  readonly pause: () => void;
  readonly resume: () => void;
  readonly showTitle: () => void;
  readonly open: (screen: Screen) => void;
  /** Goes up one level: closes a screen, pauses a run, or leaves it. */
  readonly back: () => void;
  readonly say: (message: string | null) => void;
  readonly adjust: (changes: Partial<Settings>) => void;
}

export const freshSeed = (): number => crypto.getRandomValues(new Uint32Array(1))[0];

export const createApp = (services: Services): App => {
  const { theatre, input, storage, settings, isDebug } = services;
  const changed = createSignal();
  const update = (changes: Partial<App>): void => {
    Object.assign(app, changes);
    changed.fire();
  };

  const applySettings = (): void => {
    const { highContrast, batterySaver } = settings.get();
    theatre.adjust(viewingOf(settings.get()), batterySaver);
    document.documentElement.classList.toggle('high-contrast', highContrast);
  };

  const app: App = {
    ...services,
    changed,
    session: null,
    watched: null,
    screens: [],
    message: null,

    setupOf: (choices) => {
      const { ship, difficulty } = settings.get();
      return { ...DEFAULT_SETUP, ship, difficulty, ...choices };
    },

    isOpen: (stage) => isDebug || stage <= storage.records.reach().stage,

    start: async ({ assists: _, ...setup }, phase = 'playing', origin = {}) => {
      if (offerSuspended(app, setup, phase, origin)) return;
      const own = origin.rulesets ?? rulesets;
      const isOrdinary = own === rulesets && !setup.tinker && !setup.practice;
      await app.play(startRecording(startAt(own, setup)), phase, isOrdinary && app.isOpen(setup.stage ?? 1), origin);
    },

    play: async (recording, phase, setsRecords, origin = {}) => {
      const { run } = recording;
      const session = createSession(recording, await gameOf(run, input), input);
      session.setsRecords = setsRecords && !isDebug;
      keepRecord(session, storage.records);
      keepRun(app, session, origin);
      if (isFlight(run) && run.setup.mode === 'campaign') watchMilestones(run, session, storage.records);
      session.changed.listen(() => {
        if (theatre.isLost() && isLive(session.phase())) {
          session.enter('paused');
          app.open(NoPicture);
        }
        theatre.wake();
        changed.fire();
      });
      app.pause();
      Object.assign(app, { session, screens: [], message: null });
      theatre.present(session);
      session.enter(phase);
      return session;
    },

    watch: (watched) => update({ watched }),

    retry: () => {
      if (!app.session) return;
      const { setup } = app.session.recording;
      const { rival, rulesets: own, takenOverAt, goBack, abandon } = keepingOf(app.session);
      if (takenOverAt > 0) return goBack(takenOverAt);
      app.pause();
      abandon();
      // The campaign, the daily and a race are the same every time. The rest deal afresh.
      const isSame = setup.mode === 'campaign' || setup.date || rival;
      const origin = { isChosen: true, ...(rival && { rival, rulesets: own }) };
      void app.start(isSame ? setup : { ...setup, seed: freshSeed() }, 'playing', origin);
    },

    pause: () => {
      if (app.session && isLive(app.session.phase())) app.session.enter('paused');
    },

    resume: () => {
      const phase = app.session?.phase();
      if (phase === 'paused' || phase === 'ready') app.session?.enter(phase === 'ready' ? 'playing' : 'counting');
    },

    showTitle: () => {
      app.pause();
      update({ session: null, screens: [] });
      // The title does not wait for the flight behind it, and can do without it.
      import('./title/demo').then(
        ({ createDemo }) => app.session ?? app.watched ?? theatre.present(createDemo(app)),
        () => {},
      );
    },

    open: (screen) => update({ screens: [...app.screens, screen] }),

    back: () => {
      if (app.screens.length > 0) update({ screens: app.screens.slice(0, -1) });
      else if (app.session && isLive(app.session.phase())) app.pause();
      else if (app.session) app.showTitle();
    },

    say: (message) => update({ message }),

    adjust: (changes) => {
      void settings.update(changes);
      applySettings();
      changed.fire();
    },
  };

  applySettings();
  changed.listen(() => {
    keepAwake(app.watched !== null || (app.session !== null && isLive(app.session.phase())));
    catchBack(app.session || app.screens.length > 0 ? app.back : null);
  });
  return app;
};
