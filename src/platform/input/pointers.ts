/**
 * Fingers and the mouse, in CSS pixels. Hammer's Pan has a dead zone, rounds to whole pixels and averages
 * fingers, so steering follows each pointer's own coordinates on its raw stream. Its recogniser finds taps.
 */
import Hammer from 'hammerjs';

export interface Finger {
  /** Where it landed, and where it is. */
  readonly startX: number;
  x: number;
  y: number;
  /** Its latest move. */
  moveX: number;
  moveY: number;
}

export interface PointerListener {
  readonly land?: (finger: Finger) => void;
  readonly drag?: (finger: Finger) => void;
  /** `count` is 2 for the second of a double tap. */
  readonly tap?: (x: number, y: number, count: number) => void;
  /** The mouse moved, or its button went down. */
  readonly hover?: (x: number, y: number) => void;
  readonly click?: () => void;
}

export interface Pointers {
  /** Those that are down, oldest first. */
  readonly fingers: readonly Finger[];
  isMouseDown: boolean;
  listener: PointerListener;
  /** Forgets the fingers that are down. Their lifting may never be heard of, if the page has lost focus. */
  readonly clear: () => void;
}

/** How far apart, in CSS pixels, the two taps of a double tap may be. */
const DOUBLE_TAP_REACH = 70;
/** In milliseconds. */
const LONGEST_TAP = 250;

export const watchPointers = (surface: HTMLElement): Pointers => {
  const fingers: Finger[] = [];
  const byId = new Map<number, Finger>();
  const pointers: Pointers = {
    fingers,
    isMouseDown: false,
    listener: {},
    clear: () => {
      fingers.length = 0;
      byId.clear();
      pointers.isMouseDown = false;
    },
  };

  const follow = ({ type, pointerId, clientX: x, clientY: y, isPrimary }: PointerEvent): void => {
    const finger = byId.get(pointerId);
    if (type === 'pointerdown') {
      // A primary finger is the only one on the glass, so any that are remembered are ghosts.
      if (isPrimary) pointers.clear();
      const landed = { startX: x, x, y, moveX: 0, moveY: 0 };
      byId.set(pointerId, landed);
      fingers.push(landed);
      pointers.listener.land?.(landed);
    } else if (finger && type === 'pointermove') {
      finger.moveX = x - finger.x;
      finger.moveY = y - finger.y;
      finger.x = x;
      finger.y = y;
      pointers.listener.drag?.(finger);
    } else if (finger) {
      // A cancel arrives at (0, 0), so an end's coordinates are never read.
      byId.delete(pointerId);
      fingers.splice(fingers.indexOf(finger), 1);
    }
  };

  const manager = new Hammer.Manager(surface, {
    touchAction: 'none',
    recognizers: [[Hammer.Tap, { posThreshold: DOUBLE_TAP_REACH, time: LONGEST_TAP }]],
  });
  manager.on('hammer.input', ({ srcEvent, pointerType, deltaTime }) => {
    // The recogniser would copy every event for the rest of the drag.
    if (deltaTime > LONGEST_TAP) manager.stop(true);
    if (pointerType !== 'mouse') return follow(srcEvent as PointerEvent);
    pointers.isMouseDown = srcEvent.type === 'pointerdown' || srcEvent.type === 'pointermove';
    if (srcEvent.type !== 'pointerdown') return;
    pointers.listener.hover?.((srcEvent as PointerEvent).clientX, (srcEvent as PointerEvent).clientY);
    pointers.listener.click?.();
  });
  manager.on('tap', ({ center, pointerType, tapCount = 1 }) => {
    if (pointerType !== 'mouse') pointers.listener.tap?.(center.x, center.y, tapCount);
  });
  // Hammer hears nothing of a mouse whose button is up.
  addEventListener('pointermove', ({ pointerType, clientX, clientY }) => {
    if (pointerType === 'mouse') pointers.listener.hover?.(clientX, clientY);
  });
  surface.addEventListener('contextmenu', (event) => event.preventDefault());
  return pointers;
};
