/** Keys and gamepad buttons as one set of codes: `KeyboardEvent.code`, or "Pad" and the button's number. */
import { MovingPoint, type Point } from '../../core/path';

export interface Buttons {
  /** The left stick, as of the last `poll`. Its length is at most 1, and 0 near the middle. */
  readonly stick: Point;
  /** Whether any of these is down, or went down and up again since `settle`. */
  readonly isDown: (codes: readonly string[]) => boolean;
  /** Reads the gamepads. A timer does so too, for menus, which draw no frames. */
  readonly poll: () => void;
  /** Call once a frame has read the buttons. */
  readonly settle: () => void;
  readonly clear: () => void;
}

/** Gives true if it has used the press, so that the browser does not. */
export type PressListener = (code: string, isRepeat: boolean) => boolean;

const PAD_CODES = Array.from({ length: 17 }, (_, index) => `Pad${index}`);
/** Worn sticks do not come quite back to the middle. */
const STICK_SLACK = 0.16;
/** In menus, a stick pushed this far counts as a press of one of these. */
const STICK_PRESS = 0.6;
const STICK_CODES = ['StickUp', 'StickDown', 'StickLeft', 'StickRight'];
const MENU_POLL_MS = 50;

export const watchButtons = (onPress: PressListener): Buttons => {
  const held = new Set<string>();
  const fresh = new Set<string>();
  const stick = new MovingPoint();
  let padCount = 0;
  let timer = 0;

  const notePad = (code: string, isPressed: boolean): void => {
    if (!isPressed) held.delete(code);
    else if (!held.has(code)) {
      held.add(code);
      onPress(code, false);
    }
  };

  const readPads = (): void => {
    const pads = navigator.getGamepads().filter((pad) => pad !== null);
    PAD_CODES.forEach((code, index) =>
      notePad(
        code,
        pads.some(({ buttons }) => buttons[index]?.pressed),
      ),
    );
    const [x = 0, y = 0] = pads.find(({ axes }) => Math.hypot(axes[0], axes[1]) > STICK_SLACK)?.axes ?? [];
    const push = Math.hypot(x, y);
    const share = push === 0 ? 0 : Math.min(1, (push - STICK_SLACK) / (1 - STICK_SLACK)) / push;
    stick.x = x * share;
    stick.y = y * share;
    [-y, y, -x, x].forEach((amount, index) => notePad(STICK_CODES[index], amount > STICK_PRESS));
  };

  const poll = (): void => {
    if (padCount > 0) readPads();
  };

  const countPads = (): void => {
    padCount = navigator.getGamepads().filter(Boolean).length;
    clearInterval(timer);
    if (padCount > 0) timer = window.setInterval(poll, MENU_POLL_MS);
    else for (const code of PAD_CODES) held.delete(code);
    stick.x = stick.y = 0;
  };

  addEventListener('gamepadconnected', countPads);
  addEventListener('gamepaddisconnected', countPads);
  addEventListener('keyup', ({ code }) => held.delete(code));
  addEventListener('keydown', (event) => {
    // macOS sends no keyup for a key pressed with Command, and shortcuts belong to the browser.
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    held.add(event.code);
    if (!event.repeat) fresh.add(event.code);
    if (onPress(event.code, event.repeat)) event.preventDefault();
  });

  return {
    stick,
    poll,
    isDown: (codes) => {
      for (let index = 0; index < codes.length; index++) {
        if (held.has(codes[index]) || fresh.has(codes[index])) return true;
      }
      return false;
    },
    settle: () => {
      if (fresh.size > 0) fresh.clear();
    },
    clear: () => {
      // A gamepad's buttons are polled, so they cannot stick; forgetting them would press them again.
      for (const code of held) if (!/^(Pad|Stick)/.test(code)) held.delete(code);
      fresh.clear();
    },
  };
};
