/** Lets arrow keys and gamepads work the menus. */

type Step = readonly [x: number, y: number];

const [UP, DOWN, LEFT, RIGHT]: Step[] = [
  [0, -1],
  [0, 1],
  [-1, 0],
  [1, 0],
];
const STEPS: Partial<Record<string, Step>> = {
  ...{ ArrowUp: UP, ArrowDown: DOWN, ArrowLeft: LEFT, ArrowRight: RIGHT },
  ...{ Pad12: UP, Pad13: DOWN, Pad14: LEFT, Pad15: RIGHT },
  ...{ StickUp: UP, StickDown: DOWN, StickLeft: LEFT, StickRight: RIGHT },
};
/** Distance to the side counts this many times as much as distance ahead. */
const SIDEWAYS_COST = 3;

const gapBetween = (least: number, most: number, otherLeast: number, otherMost: number): number =>
  Math.max(0, otherLeast - most, least - otherMost);

const moveFocus = ([stepX, stepY]: Step): void => {
  const targets = [...document.querySelectorAll<HTMLElement>('main :is(button, input, textarea, a):not(:disabled)')];
  const current = targets.find((target) => target === document.activeElement);
  if (!current) return targets.at(0)?.focus({ focusVisible: true });
  const from = current.getBoundingClientRect();
  const costs = targets.map((target) => {
    const to = target.getBoundingClientRect();
    const acrossCentres = to.left + to.right - from.left - from.right;
    const downCentres = to.top + to.bottom - from.top - from.bottom;
    const across = gapBetween(from.left + 1, from.right - 1, to.left, to.right);
    const down = gapBetween(from.top + 1, from.bottom - 1, to.top, to.bottom);
    const [ahead, aside] = stepX === 0 ? [down, across] : [across, down];
    const isAhead = ahead > 0 && acrossCentres * stepX + downCentres * stepY > 0;
    return isAhead ? ahead + aside * SIDEWAYS_COST + Math.hypot(acrossCentres, downCentres) / 100 : Infinity;
  });
  const least = Math.min(...costs);
  if (least < Infinity) targets[costs.indexOf(least)].focus({ focusVisible: true });
};

/** Gives whether it has used the press. */
export const pressInMenu = (code: string): boolean => {
  const focused = document.activeElement;
  const isKey = code.startsWith('Arrow');
  const step = STEPS[code];
  if (code === 'Pad0' && focused instanceof HTMLElement) focused.click();
  if (!step || (isKey && focused?.matches('textarea, [type=text]'))) return false;
  if (focused instanceof HTMLInputElement && focused.type === 'range' && step[0] !== 0) {
    focused.stepUp(step[0]);
    for (const type of ['input', 'change']) focused.dispatchEvent(new Event(type, { bubbles: true }));
  } else moveFocus(step);
  return true;
};
