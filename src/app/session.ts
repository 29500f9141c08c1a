/** A run as it is played: when its ticks happen, and when they do not. */
import { CONTINUE } from '../core/command';
import { seconds, type Ticks } from '../core/time';
import { advance, noteAssists, type Recording } from '../run/recording';
import { canContinue, isOver, type Run } from '../run/run';
import type { Game, Input } from './game';
import { createSignal, type Signal } from './signal';
import type { Show } from './theatre';
import { createTicker, ticksDue } from './ticker';

export type Phase =
  /** Opened from a link, and waiting for a tap. */
  | 'ready'
  | 'paused'
  /** The short count before a paused run moves again. */
  | 'counting'
  | 'playing'
  /** Between two stages. The picture moves and the run does not. */
  | 'interval'
  /** The run has ended, and its last explosion has the screen to itself. */
  | 'ending'
  | 'over';

/** What a HUD watches. */
export interface Spectacle {
  readonly run: Run;
  /** After each step, while the world's events are fresh. */
  readonly stepped: Signal;
  /** Once a frame, after its steps. */
  readonly framed: Signal;
}

export interface Session extends Show, Spectacle {
  readonly recording: Recording;
  readonly game: Game;
  readonly phase: () => Phase;
  /** After each change of phase. */
  readonly changed: Signal;
  readonly enter: (phase: Phase) => void;
  /** Takes up a lost run again, where its mode allows that. */
  readonly continueRun: () => void;
  /** False for practice, and whatever else must not set a record. */
  setsRecords: boolean;
  /** The record that stood before this run's result was offered, and whether the result beat it. */
  verdict: { readonly previous: readonly number[] | undefined; readonly isBest: boolean } | null;
}

export const COUNT: Ticks = seconds(0.9);

/** The phases that end by themselves, and what follows. */
const TIMED: Partial<Record<Phase, readonly [Ticks, Phase]>> = {
  counting: [COUNT, 'playing'],
  interval: [seconds(5), 'playing'],
  ending: [seconds(0.7), 'over'],
};
/** Behind the results, the effects get this long to die away. Then no more frames are drawn. */
const AFTERGLOW: Ticks = seconds(2.5);
/** The share of its speed that the game keeps while no thumb is down, with that assist. */
const LIFTED_SPEED = 0.25;

/** Whether the player's hands are on the controls in this phase, so that an interruption should pause. */
export const isLive = (phase: Phase): boolean => phase === 'playing' || phase === 'counting' || phase === 'interval';

export const createSession = (recording: Recording, game: Game, input: Input): Session => {
  const { run } = recording;
  const { scene, controls } = game;
  const { pointers, buttons } = input;
  const [stepped, framed, changed] = [createSignal(), createSignal(), createSignal()];
  const ticker = createTicker();
  const span = { seconds: 0.5 };
  let phase: Phase = 'ready';
  let phaseAge: Ticks = 0;

  const enter = (next: Phase): void => {
    phase = next;
    phaseAge = 0;
    controls.clear();
    pointers.listener = next === 'playing' ? controls : next === 'interval' ? { land: skip, click: skip } : {};
    if (next === 'playing') noteAssists(recording, input.settings());
    if (next === 'paused') {
      pointers.clear();
      buttons.clear();
    }
    changed.fire();
  };
  const skip = (): void => enter('playing');

  const step = (): void => {
    try {
      advance(recording);
    } catch (error) {
      // It stops unannounced, or half a tick would be saved over the last whole one.
      phase = 'paused';
      throw error;
    }
    scene.tick(true);
    stepped.fire();
    if (isOver(run)) enter('ending');
  };

  const tick = (ticksLeft: number): void => {
    if (phase === 'playing') {
      controls.issue(ticksLeft);
      return step();
    }
    if (phase !== 'counting') scene.tick(false);
    const timed = TIMED[phase];
    if (++phaseAge === timed?.[0]) enter(timed[1]);
  };

  const isMoving = (): boolean => phase !== 'ready' && phase !== 'paused' && (phase !== 'over' || phaseAge < AFTERGLOW);

  const frame = (milliseconds: number): number => {
    let speed = 1;
    if (phase === 'playing') {
      const settings = input.settings();
      const isLifted = settings.slowsWhenLifted && input.device === 'touch' && pointers.fingers.length === 0;
      speed = settings.speed * (isLifted ? LIFTED_SPEED : 1);
      buttons.poll();
      // A stall is no reason for a held key to carry the ship across the field.
      span.seconds = (Math.min(milliseconds, 100) * speed) / 1000;
      controls.gather(span);
    }
    buttons.settle();
    for (let left = isMoving() ? ticksDue(ticker, milliseconds, speed) : 0; left > 0 && isMoving(); left--) tick(left);
    framed.fire();
    return phase === 'playing' ? ticker.lag : 0;
  };

  const continueRun = (): void => {
    if (!canContinue(run)) return;
    run.world.commands[0] = CONTINUE;
    step();
    enter('counting');
  };

  return {
    ...{ recording, run, game, scene, arrange: game.arrange, stepped, framed, changed },
    ...{ phase: () => phase, enter, continueRun, frame, isMoving, setsRecords: true, verdict: null },
  };
};
