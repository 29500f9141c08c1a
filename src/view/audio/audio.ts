/** All that the app needs of sound. Load it with a dynamic import once the title is up. */
import type { Run } from '../../run/run';
import type { World } from '../../world/world';
import { createDesk, openStudio } from './desk';
import type { Volumes } from './mixer';
import { SAMPLE_RATE, type ThemeName } from './orders';
import { themeFor } from './programme';
import { CENTRE } from './sampler';

export type { ThemeName, Volumes };

/** Sounds that no event of the simulation causes. `tick` is a tally's, and `count` a countdown's. */
export type Cue = 'tap' | 'confirm' | 'back' | 'tick' | 'count' | 'medal' | 'takeOff';

export interface Audio {
  /** Call it in every `pointerup` and `keydown`: a browser wants one before the first sound, and after an interruption. */
  readonly unlock: () => void;
  /** Changes the music, unless that theme is playing already. */
  readonly play: (theme: ThemeName | null) => void;
  /** Plays the stage's theme, its boss's or a jingle, as the run stands. It may be called every frame. */
  readonly accompany: (run: Run) => void;
  /** Call it once after each tick that is played, and not for those of a seek. */
  readonly hear: (world: World) => void;
  readonly cue: (cue: Cue) => void;
  readonly setVolumes: (volumes: Volumes) => void;
  /** A pause holds the music where it is. Menus still sound. */
  readonly setPaused: (isPaused: boolean) => void;
  /** Stops everything, and lets the device's audio sleep: for a hidden page. */
  readonly suspend: () => void;
  readonly resume: () => void;
}

export const createAudio = (): Audio => {
  // Opening the device can be slow, so it is done now and not in the first tap.
  const context = new AudioContext({ sampleRate: SAMPLE_RATE });
  const { mixer, music, sound, hear } = createDesk(context, openStudio());
  let volumes: Volumes = { music: 1, effects: 1 };
  let isUnlocked = false;
  let isSuspended = false;
  let isPaused = false;
  /** Reading the context's own state makes a string each time. */
  let isRunning = false;

  const isWanted = (): boolean => isUnlocked && !isSuspended && volumes.music + volumes.effects > 0;

  const settle = (): void => {
    music.setHeld(!isUnlocked || isPaused || volumes.music === 0);
    // A refusal is no fault: the device is in use elsewhere, and the next tap asks again.
    (isWanted() ? context.resume() : context.suspend()).catch(() => {});
  };

  context.onstatechange = () => {
    isRunning = context.state === 'running';
  };
  settle();

  return {
    unlock: () => {
      if (isUnlocked && isRunning) return;
      isUnlocked = true;
      settle();
    },
    play: music.play,
    accompany: (run) => music.play(themeFor(run)),
    hear: (world) => {
      // Effects started on a stopped clock would all sound at once when it ran again.
      if (isRunning && volumes.effects > 0) hear(world);
    },
    cue: (cue) => {
      if (isWanted()) sound(cue, CENTRE);
    },
    setVolumes: (next) => {
      volumes = next;
      mixer.setVolumes(next);
      settle();
    },
    setPaused: (next) => {
      isPaused = next;
      settle();
    },
    suspend: () => {
      isSuspended = true;
      settle();
    },
    resume: () => {
      isSuspended = false;
      settle();
    },
  };
};
