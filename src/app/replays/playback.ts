/** Plays a timeline on the theatre. It stands in for a session, so every mode's own HUD follows it. */
import type { Ticks } from '../../core/time';
import { seek, stepAlong, type Timeline } from '../../run/timeline';
import { layOut, type Layout } from '../../view/layout';
import type { App } from '../app';
import { gameOf } from '../games';
import { createSession, type Session } from '../session';
import { createTicker, ticksDue } from '../ticker';

export interface Playback extends Session {
  readonly timeline: Timeline;
  speed: number;
  /** Where it stops by itself. */
  last: Ticks;
  readonly isPlaying: () => boolean;
  readonly setPlaying: (isPlaying: boolean) => void;
  readonly goTo: (tick: Ticks) => void;
}

/** In portrait the controls take this many CSS pixels at the bottom, and the field is fitted above them. */
const CONTROLS_HEIGHT = 176;

export const createPlayback = async (app: App, timeline: Timeline): Promise<Playback> => {
  const { recording } = timeline;
  const session = createSession(recording, await gameOf(recording.run, app.input), app.input);
  const { scene, stepped, framed, changed } = session;
  const { progress } = recording.run.world;
  const ticker = createTicker();
  let isPlaying = false;

  const setPlaying = (next: boolean): void => {
    isPlaying = next;
    changed.fire();
    app.theatre.wake();
  };

  const frame = (milliseconds: number): number => {
    for (let left = isPlaying ? ticksDue(ticker, milliseconds, playback.speed) : 0; left > 0 && isPlaying; left--) {
      if (stepAlong(timeline)) {
        scene.tick(true);
        stepped.fire();
      }
      if (progress.tick >= playback.last) setPlaying(false);
    }
    framed.fire();
    return isPlaying ? ticker.lag : 0;
  };

  const arrange = ({ screen, field }: Layout): Layout => {
    const reserved = screen.width > screen.height ? 0 : CONTROLS_HEIGHT;
    const layout = layOut({ ...screen, insetBottom: screen.insetBottom + reserved }, field);
    return session.arrange?.(layout) ?? layout;
  };

  const playback: Playback = {
    ...session,
    ...{ timeline, frame, arrange, setPlaying, speed: 1, last: timeline.end },
    phase: () => (isPlaying ? 'playing' : 'paused'),
    isPlaying: () => isPlaying,
    isMoving: () => isPlaying,
    goTo: (tick) => {
      seek(timeline, tick);
      scene.cut();
      app.theatre.wake();
    },
  };
  return playback;
};
