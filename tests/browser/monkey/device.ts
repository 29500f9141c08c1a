/** Runs in the page: the parts of a phone that a test cannot reach from outside, and a look at the screen. */
import type { Head } from '../../../src/platform/storage/runs';
import type { Achievement } from '../../../src/run/records';

export interface Sight {
  /** The heading of the screen on top, or else `title`, `hud`, `dialog` or `nothing`. */
  screen: string;
  /** The run's phase, if one is on screen. */
  phase: string | undefined;
  message: string;
  /** The names of what can be pressed. */
  controls: string[];
  wantsFrames: boolean;
  wantsReload: boolean;
  zoom: number;
  records: Achievement[];
  runs: Head[];
}

declare global {
  var device: {
    look: () => Promise<Sight>;
    /** Scrolls to one of the controls last seen, and gives a point so far along it. */
    aim: (index: number, share: number) => { x: number; y: number };
    back: () => void;
    setHidden: (isHidden: boolean) => void;
    setGpu: (isThere: boolean) => Promise<unknown>;
  };
}

/** Add it after `holdFrames`. A page that is not painted still takes touches, at half the cost. */
export const fitDevice = ({ seed, isPainted }: { seed: number; isPainted: boolean }) => {
  if (!isSecureContext) return;
  if (!isPainted) addEventListener('DOMContentLoaded', () => (document.documentElement.style.opacity = '0'));
  // The game deals its runs from this. The count outlasts a reload, so no number comes twice.
  crypto.getRandomValues = (numbers) => {
    const slots = numbers as unknown as Uint32Array;
    slots.set(
      slots.map(() => Math.imul((sessionStorage.dealt = Number(sessionStorage.dealt ?? seed << 20) + 1), 0x9e3779b1)),
    );
    return numbers;
  };

  // And the daily from today's date.
  window.Date = new Proxy(Date, {
    construct: (Real, given) => Reflect.construct(Real, given.length > 0 ? given : [2027, 2, 14]),
  });

  const watchers = new Set<{ requestClose: () => void }>();
  const requestAnimationFrame = window.requestAnimationFrame.bind(window);
  let controls: Element[] = [];
  let wantsFrames = false;
  let wantsReload = false;
  let gpu: WEBGL_lose_context | null = null;

  class Watched extends CloseWatcher {
    constructor() {
      super();
      watchers.add(this);
    }
  }
  Object.assign(window, { CloseWatcher: Watched });
  window.requestAnimationFrame = (callback) => {
    wantsFrames = true;
    return requestAnimationFrame((now: number) => ((wantsFrames = false), callback(now)));
  };

  // A reload that the game asks for is left to the monkey, which could not otherwise tell when it comes.
  navigation.addEventListener('navigate', (event) => {
    wantsReload ||= event.navigationType === 'reload';
    if (wantsReload) event.preventDefault();
  });

  const settle = <Value>(request: IDBRequest<Value>) =>
    new Promise<Value>((resolve) => request.addEventListener('success', () => resolve(request.result)));
  const find = (selector: string) => document.querySelector(selector);
  const nameOf = (control: Element) =>
    control.ariaLabel ?? (control.closest('label') ?? control).textContent?.trim() ?? '';

  window.device = {
    look: async () => {
      const database = await settle(indexedDB.open('contrail'));
      const transaction = database.transaction(['records', 'runs']);
      const [records, runs] = await Promise.all(
        ['records', 'runs'].map((store) => settle(transaction.objectStore(store).getAll())),
      );
      database.close();
      const dialog = find('dialog[open]');
      const screen = find('.screen');
      controls = [...(dialog ?? document).querySelectorAll(':is(button, input, textarea, a):not(:disabled)')].filter(
        (control) => control.checkVisibility() && !control.closest('[inert]'),
      );
      const hud = find('.hud:not(.watched)');
      return {
        screen: dialog ? 'dialog' : screen ? (screen.ariaLabel ?? 'title') : hud ? 'hud' : 'nothing',
        phase: hud?.classList[1],
        message: find('.message')?.textContent ?? '',
        controls: controls.map(nameOf),
        zoom: visualViewport!.scale,
        ...{ wantsFrames, wantsReload, records, runs },
      };
    },

    aim: (index, share) => {
      for (const animation of document.getAnimations()) {
        if (animation.effect!.getComputedTiming().endTime !== Infinity) animation.finish();
      }
      controls[index].scrollIntoView({ block: 'nearest' });
      const { left, top, width, height } = controls[index].getBoundingClientRect();
      return { x: left + width * share, y: top + height / 2 };
    },

    back: () => {
      const dialog = find('dialog[open]') as HTMLDialogElement | null;
      if (dialog) return dialog.close();
      const watcher = [...watchers].at(-1);
      watchers.clear();
      watcher?.requestClose();
    },

    setHidden: (isHidden) => {
      Object.defineProperty(document, 'hidden', { value: isHidden, configurable: true });
      dispatchEvent(new Event(isHidden ? 'blur' : 'focus'));
      document.dispatchEvent(new Event('visibilitychange'));
    },

    setGpu: async (isThere) => {
      const canvas = find('body > canvas') as HTMLCanvasElement;
      const gl = canvas.getContext('webgl2')!;
      gpu ??= gl.getExtension('WEBGL_lose_context');
      if (isThere !== gl.isContextLost()) return;
      await new Promise((resolve) => {
        canvas.addEventListener(isThere ? 'webglcontextrestored' : 'webglcontextlost', resolve, { once: true });
        if (isThere) gpu!.restoreContext();
        else gpu!.loseContext();
      });
    },
  };
};
