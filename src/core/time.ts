/** A whole number of simulation steps. */
export type Ticks = number;

export const TICKS_PER_SECOND = 60;

/** Rules give rates per second; multiplying by this gives the rate per tick. */
export const PER_TICK: number = 1 / TICKS_PER_SECOND;

export const seconds = (count: number): Ticks => Math.round(count * TICKS_PER_SECOND);
