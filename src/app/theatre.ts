/** Owns the canvas and the frame loop. It asks for frames only while something moves. */
import { layOut, type Layout, type Screen } from '../view/layout';
import { createRenderer, type Renderer, type Scene } from '../view/renderer';
import type { Viewing } from '../view/viewing';
import { createSharpness } from './sharpness';

/** What the theatre puts on: a run, a replay or the title's demo. */
export interface Show {
  readonly scene: Scene;
  /** Moves on by the time since the last frame, and gives the lag to draw at. */
  readonly frame: (milliseconds: number) => number;
  readonly isMoving: () => boolean;
  /** Changes where the field goes. */
  readonly arrange?: (layout: Layout) => Layout;
}

export interface Theatre extends Pick<Renderer, 'baker' | 'isReady' | 'isLost'> {
  readonly present: (show: Show) => void;
  /** Call when the show has started to move, or its picture has changed. */
  readonly wake: () => void;
  readonly layout: () => Layout;
  /** `savesBattery` draws fewer pixels, and no more than about 60 frames a second. */
  readonly adjust: (viewing: Viewing, savesBattery: boolean) => void;
}

/** The battery saver's share of the resolution, and the milliseconds that it leaves between frames at least. */
const SAVER_SHARPNESS = 0.7;
const SAVER_INTERVAL = 13;

const measure = (canvas: HTMLCanvasElement): Screen => {
  // The style sheet copies the safe-area insets to a property that can be read back in pixels.
  const { scrollMarginTop, scrollMarginBottom } = getComputedStyle(canvas);
  return {
    width: Math.max(1, canvas.clientWidth),
    height: Math.max(1, canvas.clientHeight),
    insetTop: parseFloat(scrollMarginTop),
    insetBottom: parseFloat(scrollMarginBottom),
    pixelRatio: devicePixelRatio,
  };
};

/** Tells the style sheet where the field is. */
const publish = ({ left, top, scale, field, hud }: Layout): void => {
  const { style, dataset } = document.documentElement;
  const lengths = { left, top, width: field.width * scale, height: field.height * scale, unit: scale };
  for (const [name, pixels] of Object.entries(lengths)) style.setProperty(`--field-${name}`, `${pixels}px`);
  dataset.hud = hud;
};

/** Null where there is no WebGL2. `onLost` is called when the GPU is taken away. */
export const createTheatre = (canvas: HTMLCanvasElement, onLost: () => void): Theatre | null => {
  let show: Show | null = null;
  let layout = layOut(measure(canvas), { width: 1, height: 1 });
  let isRequested = false;
  let wasMoving = false;
  const clock = { lastFrame: 0.5 };
  const sharpness = createSharpness();
  let drawnShare = 1;
  let isSaving = false;

  const wake = (): void => {
    if (isRequested || !show) return;
    isRequested = true;
    requestAnimationFrame(frame);
  };

  const renderer = createRenderer(canvas, { onStale: wake, onLost });
  if (!renderer) return null;
  // Now, while the GPU has nothing else to do.
  renderer.resize(layout);

  const frame = (now: number): void => {
    isRequested = false;
    const current = show as Show;
    const elapsed = wasMoving ? now - clock.lastFrame : 0;
    if (isSaving && wasMoving && elapsed < SAVER_INTERVAL) return wake();
    if (wasMoving) sharpness.note(elapsed);
    const lag = current.frame(elapsed);
    clock.lastFrame = now;
    wasMoving = current === show && current.isMoving();
    // A still picture has all the time that it needs.
    const share = Math.min(isSaving ? SAVER_SHARPNESS : 1, wasMoving ? sharpness.share : 1);
    if (share !== drawnShare) renderer.setSharpness((drawnShare = share));
    renderer.draw(current.scene, lag);
    if (wasMoving) wake();
  };

  const fit = (): void => {
    if (!show) return;
    const plain = layOut(measure(canvas), show.scene.field);
    layout = show.arrange?.(plain) ?? plain;
    publish(layout);
    renderer.resize(layout);
  };
  new ResizeObserver(fit).observe(canvas);

  const present = (next: Show): void => {
    show = next;
    wasMoving = false;
    fit();
    wake();
  };

  const adjust = (viewing: Viewing, savesBattery: boolean): void => {
    renderer.setViewing(viewing);
    isSaving = savesBattery;
    wake();
  };

  const { baker, isReady, isLost } = renderer;
  return { present, wake, adjust, layout: () => layout, baker, isReady, isLost };
};
