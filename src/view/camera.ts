import type { Layout } from './layout';

/** What the screen shows, in field units. */
export interface Camera {
  readonly layout: Layout;
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
  /** Canvas pixels a unit. */
  readonly density: number;
  /** A shader's `camera`: clip space is `point * xy + zw`. */
  readonly transform: Float32Array;
  /** A shader's `field`: half of its width and height. */
  readonly halfField: Float32Array;
}

/** Past this, no eye gains and the battery loses. */
const MOST_PIXEL_RATIO = 2.5;
const MOST_PIXELS = 4_200_000;

export const createCamera = (layout: Layout): Camera => {
  const { screen, field, scale } = layout;
  const pixelRatio = Math.min(
    screen.pixelRatio,
    MOST_PIXEL_RATIO,
    Math.sqrt(MOST_PIXELS / screen.width / screen.height),
  );
  const camera: Camera = {
    layout,
    left: -layout.left / scale,
    top: -layout.top / scale,
    width: screen.width / scale,
    height: screen.height / scale,
    density: scale * pixelRatio,
    transform: new Float32Array(4),
    halfField: Float32Array.of(field.width / 2, field.height / 2),
  };
  shake(camera, { tremor: 0, time: 0 });
  return camera;
};

/** Shifts the picture from its rest by up to `tremor` units, differently at each tick. */
export const shake = (camera: Camera, { tremor, time }: { tremor: number; time: number }): void => {
  const { transform, left, top, width, height } = camera;
  const x = Math.sin(time * 2.1) * tremor;
  const y = Math.cos(time * 1.7) * tremor;
  transform[0] = 2 / width;
  transform[1] = -2 / height;
  transform[2] = (2 * (x - left)) / width - 1;
  transform[3] = 1 - (2 * (y - top)) / height;
};
