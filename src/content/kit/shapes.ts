import type { Shape } from '../../core/rules/bodies';

export const circle = (radius: number): Shape => ({ halfWidth: 0, halfHeight: 0, radius });

/** A box of this whole size, with its corners rounded by `radius`. */
export const box = (width: number, height: number, radius = 0): Shape => ({
  halfWidth: width / 2 - radius,
  halfHeight: height / 2 - radius,
  radius,
});
