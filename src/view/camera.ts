import type { Layout } from './layout';
import type { Viewing } from './viewing';

/** What the screen shows, in field units. */
export interface Camera {
  readonly layout: Layout;
  readonly viewing: Readonly<Viewing>;
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
  /** Canvas pixels a unit. */
  readonly density: number;
  /** The shaders' `view`, which `shaders/view.glsl` lays out. */
  readonly view: Float32Array;
}

/** Where parts of `view` start. */
const FIELD = 4;
export const LAG = 6;
const VIEWING = 8;

/** Past this, no eye gains and the battery loses. */
const MOST_PIXEL_RATIO = 2.5;
const MOST_PIXELS = 4_200_000;

export const createCamera = (layout: Layout, viewing: Readonly<Viewing>): Camera => {
  const { screen, field, scale } = layout;
  const pixelRatio = Math.min(
    screen.pixelRatio,
    MOST_PIXEL_RATIO,
    Math.sqrt(MOST_PIXELS / screen.width / screen.height),
  );
  const camera: Camera = {
    layout,
    viewing,
    left: -layout.left / scale,
    top: -layout.top / scale,
    width: screen.width / scale,
    height: screen.height / scale,
    density: scale * pixelRatio,
    view: new Float32Array(12),
  };
  camera.view.set([field.width / 2, field.height / 2], FIELD);
  regrade(camera);
  shake(camera, { tremor: 0, time: 0 });
  return camera;
};

/** Call when its viewing has changed. */
export const regrade = ({ view, viewing }: Camera): void =>
  view.set([viewing.scenerySaturation, viewing.sceneryBrightness, Number(viewing.flashes)], VIEWING);

/** Shifts the picture from its rest by up to `tremor` units, differently at each tick. */
export const shake = (camera: Camera, { tremor, time }: { tremor: number; time: number }): void => {
  const { view, left, top, width, height, viewing } = camera;
  const reach = viewing.shakes ? tremor : 0;
  const x = Math.sin(time * 2.1) * reach;
  const y = Math.cos(time * 1.7) * reach;
  view[0] = 2 / width;
  view[1] = -2 / height;
  view[2] = (2 * (x - left)) / width - 1;
  view[3] = 1 - (2 * (y - top)) / height;
};
