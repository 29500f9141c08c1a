import type { Bounds } from './outlines';

/** Pixels laid over some of the plane. */
export interface Grid {
  /** In units: the outer corner of the first pixel. */
  readonly left: number;
  readonly top: number;
  readonly columns: number;
  readonly rows: number;
  /** Pixels a unit. */
  readonly density: number;
}

/** The whole pixels that cover the bounds and `margin` units more. They meet at the origin, so symmetry is kept. */
export const gridOver = ({ left, top, right, bottom }: Bounds, margin: number, density: number): Grid => {
  const firstColumn = Math.floor((left - margin) * density);
  const firstRow = Math.floor((top - margin) * density);
  return {
    left: firstColumn / density,
    top: firstRow / density,
    columns: Math.ceil((right + margin) * density) - firstColumn,
    rows: Math.ceil((bottom + margin) * density) - firstRow,
    density,
  };
};

/** Averages each value with its neighbours along one axis, taking 0 beyond the edges. */
const smear = (values: Float32Array, count: number, step: number, lineStep: number, reach: number): Float32Array => {
  const smeared = new Float32Array(values.length);
  for (let line = 0; line < values.length / count; line++) {
    const start = line * lineStep;
    let sum = 0;
    for (let place = -reach; place < count; place++) {
      if (place + reach < count) sum += values[start + (place + reach) * step];
      if (place - reach > 0) sum -= values[start + (place - reach - 1) * step];
      if (place >= 0) smeared[start + place * step] = sum / (2 * reach + 1);
    }
  }
  return smeared;
};

/** A soft blur that reaches about `radius` units. */
export const blurred = (values: Float32Array, { columns, rows, density }: Grid, radius: number): Float32Array => {
  const reach = Math.max(1, Math.floor((radius * density) / 2));
  const box = (input: Float32Array): Float32Array =>
    smear(smear(input, columns, 1, columns, reach), rows, columns, 1, reach);
  return box(box(values));
};
