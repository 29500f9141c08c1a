/** Applies the settings that change how things look. */
import type { Viewing } from '../view/viewing';
import type { Settings } from './settings/settings';

export const prefersCalm = (): boolean => matchMedia('(prefers-reduced-motion: reduce)').matches;

export const viewingOf = ({ highContrast, dimGround, dimShots, shake, flashes }: Settings): Viewing => ({
  scenerySaturation: highContrast ? 0.15 : 1,
  sceneryBrightness: (highContrast ? 0.4 : 1) * (dimGround ? 0.55 : 1),
  shotOpacity: dimShots ? 35 : 100,
  shakes: shake ?? !prefersCalm(),
  flashes: flashes ?? !prefersCalm(),
});
