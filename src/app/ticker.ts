/** Turns the time between frames into whole ticks, whatever the screen's rate. */
import { TICKS_PER_SECOND } from '../core/time';

export interface Ticker {
  /** How far the frame is behind the newest tick, from 0 to 1. */
  lag: number;
}

/** A frame this many ticks late is a stall. Its time is dropped, since the player saw none of it. */
const STALL = 12;
const TICKS_AFTER_STALL = 3;

/** It starts in the middle of a tick, so that a 60 Hz screen's jitter never moves a tick into another frame. */
export const createTicker = (): Ticker => ({ lag: 0.5 });

/** The ticks to play for a frame that came `milliseconds` after the last, at a share of full speed. */
export const ticksDue = (ticker: Ticker, milliseconds: number, speed: number): number => {
  const elapsed = (milliseconds * TICKS_PER_SECOND) / 1000;
  const owed = 1 - ticker.lag + (elapsed > STALL ? TICKS_AFTER_STALL : elapsed) * speed;
  const ticks = Math.floor(owed);
  ticker.lag = 1 - (owed - ticks);
  return ticks;
};
