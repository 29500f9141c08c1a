/** Installing, working offline and updating. */

export interface Installation {
  /** All of the game is stored on the device. */
  isOfflineReady: boolean;
  /** How it can be put on the home screen from here, if it is not there already. */
  way: 'prompt' | 'ios' | 'needs-https' | null;
  hasUpdate: boolean;
  /** Opens the browser's own dialogue, where the way is `prompt`. */
  install: () => void;
  /** Reloads this tab alone, into the new version. The browser may take its time over that, so it asks again first. */
  readonly update: (isStillWanted: () => boolean) => void;
}

type InstallPrompt = Event & { readonly prompt: () => Promise<unknown> };

/** An installed game may stay open for weeks, so it looks for a new version as it comes back, at most this often. */
const UPDATE_CHECK_MS = 60 * 60 * 1000;

const firstWay = (): Installation['way'] => {
  if (!isSecureContext) return 'needs-https';
  // Only iOS has this property. It is true in the installed app.
  return 'standalone' in navigator && !navigator.standalone && navigator.maxTouchPoints > 0 ? 'ios' : null;
};

export const watchInstallation = (onChange: () => void): Installation => {
  let registration: ServiceWorkerRegistration | undefined;
  let checkedAt = Date.now();

  const installation: Installation = {
    isOfflineReady: false,
    way: firstWay(),
    hasUpdate: false,
    install: () => {},
    update: (isStillWanted) => {
      // With none waiting, another tab has already made the new version the current one.
      if (!registration?.waiting) return location.reload();
      navigator.serviceWorker.addEventListener('controllerchange', () => isStillWanted() && location.reload());
      registration.waiting.postMessage('take over');
    },
  };
  const change = (changes: Partial<Installation>): void => {
    Object.assign(installation, changes);
    onChange();
  };

  const register = async (): Promise<void> => {
    await navigator.serviceWorker.register('sw.js');
    const ready = (registration = await navigator.serviceWorker.ready);
    const look = (): void => {
      ready.installing?.addEventListener('statechange', look);
      change({ isOfflineReady: true, hasUpdate: installation.hasUpdate || ready.waiting !== null });
    };
    ready.addEventListener('updatefound', look);
    look();
  };
  // Over plain HTTP, or where the browser refuses a worker, the game plays on and never says that it is ready offline.
  if (import.meta.env.PROD) register().catch(() => {});

  document.addEventListener('visibilitychange', () => {
    if (document.hidden || Date.now() < checkedAt + UPDATE_CHECK_MS) return;
    checkedAt = Date.now();
    // Offline, there is nothing to find.
    registration?.update().catch(() => {});
  });
  addEventListener('beforeinstallprompt', (event) => {
    event.preventDefault();
    change({ way: 'prompt', install: () => void (event as InstallPrompt).prompt().then(() => change({ way: null })) });
  });
  addEventListener('appinstalled', () => change({ way: null }));
  return installation;
};
