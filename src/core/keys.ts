import type { Vehicle } from './rules/ruleset';
import { PER_TICK, type Ticks } from './time';

/** How far a key moves a vehicle in one tick, when it has already been down for `held` ticks. */
export const keyStride = ({ keySpeed, keyTap }: Vehicle, held: Ticks): number => {
  if (!keyTap || held >= keyTap.delay) return keySpeed * PER_TICK;
  return held === 0 ? keyTap.step : 0;
};
