export const ACTIONS = ['up', 'down', 'left', 'right', 'slow', 'bomb', 'pause'] as const;
export type Action = (typeof ACTIONS)[number];

/** The codes of platform/input/buttons.ts. */
export type Bindings = Record<Action, string[]>;

export const STOCK_BINDINGS: Bindings = {
  up: ['ArrowUp', 'KeyW', 'Pad12'],
  down: ['ArrowDown', 'KeyS', 'Pad13'],
  left: ['ArrowLeft', 'KeyA', 'Pad14'],
  right: ['ArrowRight', 'KeyD', 'Pad15'],
  slow: ['ShiftLeft', 'ShiftRight', 'Pad5'],
  bomb: ['KeyX', 'Space', 'Pad0'],
  pause: ['KeyP', 'Escape', 'Pad9'],
};

export const isPadCode = (code: string): boolean => code.startsWith('Pad');

/** Makes this an action's one key, or its one button. An action that loses its only one gets the old one in exchange. */
export const rebind = (bindings: Bindings, action: Action, code: string): Bindings => {
  const isLike = (other: string): boolean => isPadCode(other) === isPadCode(code);
  const freed = bindings[action].filter(isLike);
  const next = { ...bindings, [action]: [code, ...bindings[action].filter((other) => !isLike(other))] };
  for (const other of ACTIONS) {
    if (other === action) continue;
    const kept = bindings[other].filter((held) => held !== code);
    next[other] = kept.some(isLike) ? kept : [...freed, ...kept];
  }
  return next;
};

/** The buttons of the standard gamepad, in order. */
const PAD_NAMES = 'A B X Y LB RB LT RT Select Start L3 R3 ↑ ↓ ← → Home'.split(' ');
const ARROWS: Partial<Record<string, string>> = { ArrowUp: '↑', ArrowDown: '↓', ArrowLeft: '←', ArrowRight: '→' };

/** What is printed on it. */
export const nameOfCode = (code: string): string =>
  isPadCode(code)
    ? PAD_NAMES[Number(code.slice(3))]
    : (ARROWS[code] ?? code.replace(/^(Key|Digit)|(?<=Shift)(Left|Right)|(?<=Esc)ape/, ''));
