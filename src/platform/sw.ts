/**
 * The service worker. Each build has a cache of its own, filled whole before the worker counts as installed, so a
 * download that is cut leaves the last version as it was. A new version waits until a page asks for it.
 */
import { stir } from '../core/random';

interface Lasting extends Event {
  readonly waitUntil: (work: Promise<unknown>) => void;
}

interface Events {
  install: Lasting;
  activate: Lasting;
  message: MessageEvent<unknown>;
  fetch: { readonly request: Request; readonly respondWith: (response: Promise<Response>) => void };
}

/** TypeScript cannot hold a page's types and a worker's in one program, so this is the part of its scope that is used. */
declare const self: {
  /** The build puts its list of files here. A file with no revision has a hash in its name. */
  readonly __WB_MANIFEST: readonly { readonly url: string; readonly revision: string | null }[];
  readonly registration: ServiceWorkerRegistration;
  readonly clients: { readonly claim: () => Promise<void> };
  readonly skipWaiting: () => Promise<void>;
  readonly addEventListener: <Type extends keyof Events>(type: Type, listener: (event: Events[Type]) => void) => void;
};

const files = self.__WB_MANIFEST;
const { scope } = self.registration;
/** Other sites, and other copies of the game, may share the origin. */
const PREFIX = `contrail ${scope} `;
const CACHE =
  PREFIX +
  files.reduce(
    (hash, { url, revision }) => Array.from(url + revision, (letter) => letter.charCodeAt(0)).reduce(stir, hash),
    0,
  );

const install = async (): Promise<void> => {
  const requests = new Map(
    files.map(({ url, revision }) => [url, new Request(url, { cache: revision ? 'reload' : 'default' })]),
  );
  await (await caches.open(CACHE)).addAll([...requests.values()]);
};

const activate = async (): Promise<void> => {
  for (const name of await caches.keys()) {
    if (name.startsWith(PREFIX) && name !== CACHE) await caches.delete(name);
  }
  await self.clients.claim();
};

const answer = async (request: Request): Promise<Response> => {
  const [address] = request.url.split(/[?#]/);
  const stored = await caches.match(address === scope ? 'index.html' : address, { cacheName: CACHE, ignoreVary: true });
  if (!stored) return fetch(request);
  // Some hosts redirect index.html to its folder, and a browser will not open a page from a redirected response.
  return stored.redirected ? new Response(stored.body, stored) : stored;
};

self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) => event.waitUntil(activate()));
self.addEventListener('message', ({ data }) => {
  if (data === 'take over') void self.skipWaiting();
});
self.addEventListener('fetch', (event) => {
  if (event.request.method === 'GET') event.respondWith(answer(event.request));
});
