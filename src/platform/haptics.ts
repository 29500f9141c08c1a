/** Vibration, for the few events that a player should feel. iOS has none, and there this does nothing. */
import { Happening, type Events } from '../core/events';

/** Milliseconds of buzz, of rest, of buzz again. */
const PULSES: Partial<Record<Happening, readonly number[]>> = {
  [Happening.PartBroken]: [18],
  [Happening.PowerCollected]: [10, 40, 10],
  [Happening.BombCollected]: [10, 40, 10],
  [Happening.LifeEarned]: [12, 50, 12, 50, 24],
  [Happening.ShipStruck]: [35],
  [Happening.PhaseEnded]: [45],
  [Happening.Bomb]: [70, 30, 30],
  [Happening.ShipLost]: [140, 50, 60],
  [Happening.BossDown]: [50, 110, 50, 80, 50, 300, 220],
};

/** A loop is felt more, the more it caught: up to 4, up to 9, and so on. */
const CATCHES: readonly (readonly number[])[] = [[10], [18], [18, 30, 18], [18, 30, 18, 30, 30]];

const pulseOf = ({ type, value }: Events, event: number): readonly number[] | undefined => {
  if (type[event] !== Happening.LoopClosed) return PULSES[type[event] as Happening];
  return value[event] > 0 ? CATCHES[Math.min(CATCHES.length - 1, Math.floor(value[event] / 5))] : undefined;
};

const add = (sum: number, part: number): number => sum + part;

/** Whether to offer the setting. */
export const canVibrate = (): boolean => 'vibrate' in navigator;

/** Returns a function to call after each tick that a player plays with vibration on. */
export const createHaptics = (): ((events: Events) => void) => {
  let busyUntil = 0;
  return (events) => {
    for (let event = 0; event < events.count; event++) {
      const pulse = pulseOf(events, event);
      if (!pulse || !canVibrate() || !navigator.userActivation.hasBeenActive) continue;
      // A new pulse cancels the last, so one that would end sooner is dropped.
      const end = performance.now() + pulse.reduce(add);
      if (end <= busyUntil) continue;
      busyUntil = end;
      navigator.vibrate(pulse);
    }
  };
};
