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
  shake(camera, 0, 0);
  return camera;
};

/** Shifts the picture by some units from its rest. */
export const shake = ({ transform, left, top, width, height }: Camera, x: number, y: number): void => {
  transform[0] = 2 / width;
  transform[1] = -2 / height;
  transform[2] = (2 * (x - left)) / width - 1;
  transform[3] = 1 - (2 * (y - top)) / height;
};
