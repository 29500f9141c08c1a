/** What the device does to a page, and what a game must ask of it. */

/** Calls back when the player can no longer be playing: the page lost focus or was hidden, or the phone was turned. */
export const onInterrupted = (listener: () => void): void => {
  addEventListener('blur', listener);
  addEventListener('pagehide', listener);
  document.addEventListener('visibilitychange', () => document.hidden && listener());
  matchMedia('(orientation: portrait)').addEventListener('change', listener);
};

/** Calls back when the player comes back from another tab or window. A phone may show a tab without giving it focus. */
export const onReturned = (listener: () => void): void => {
  addEventListener('focus', listener);
  document.addEventListener('visibilitychange', () => document.hidden || listener());
};

/**
 * Marks the page while it is zoomed, so that the style sheet can let a pinch undo that. Fingers that land faster than
 * the page answers can zoom it in spite of `touch-action`, which would then bar the way back.
 */
export const markZoom = (): void =>
  visualViewport?.addEventListener('resize', ({ target }) =>
    document.documentElement.classList.toggle('zoomed', (target as VisualViewport).scale > 1),
  );

let wakeLock: Promise<WakeLockSentinel | void> | null = null;

/** Hiding drops the lock. It also pauses the game, so resuming asks again. Plain HTTP has none, and a low battery may refuse. */
export const keepAwake = (isWanted: boolean): void => {
  if (isWanted) wakeLock ??= navigator.wakeLock?.request().catch(() => {});
  else {
    void wakeLock?.then((lock) => lock?.release());
    wakeLock = null;
  }
};

declare const CloseWatcher: (new () => { onclose: () => void; destroy: () => void }) | undefined;

let watcher: { destroy: () => void } | null = null;

/** Takes Android's Back, which would otherwise close the installed app. With null, Back is the system's again. */
export const catchBack = (onBack: (() => void) | null): void => {
  if (!onBack) {
    watcher?.destroy();
    watcher = null;
  } else if (!watcher && typeof CloseWatcher !== 'undefined') {
    const onclose = (): void => {
      watcher = null;
      onBack();
    };
    watcher = Object.assign(new CloseWatcher(), { onclose });
  }
};
