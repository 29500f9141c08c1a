import { test as base, expect, type BrowserContext } from '@playwright/test';
import { seatPlayer, type Player } from './player';
import { serveSite } from './site';

/** Lists, for all of a context's pages, each uncaught error, breach of the Content-Security-Policy and request to another origin. */
export const watchFaults = async (context: BrowserContext, url: string) => {
  const faults: string[] = [];
  await context.addInitScript(() =>
    addEventListener('securitypolicyviolation', ({ effectiveDirective, blockedURI, sourceFile }) =>
      reportError(new Error(`${effectiveDirective} blocked ${blockedURI} in ${sourceFile}`)),
    ),
  );
  context.on('weberror', (fault) => faults.push(fault.error().stack || fault.error().message));
  context.on('request', (request) => {
    if (new URL(request.url()).origin !== new URL(url).origin) faults.push(request.url());
  });
  return faults;
};

interface Fixtures {
  site: Awaited<ReturnType<typeof serveSite>>;
  /** Any that is left fails the test. One that causes a fault on purpose takes it out. */
  faults: string[];
  player: Player;
}

/** Each test gets the built site and a player. */
export const test = base.extend<Fixtures>({
  // A test that wants no service worker's caching need not wait for one.
  serviceWorkers: 'block',
  site: async ({ browserName: _ }, use) => {
    const site = await serveSite();
    await use(site);
    site.stop();
  },
  faults: async ({ context, site }, use) => {
    const faults = await watchFaults(context, site.url);
    await use(faults);
    expect(faults).toEqual([]);
  },
  page: ({ faults: _, page }, use) => use(page),
  player: async ({ page, site }, use) => use(await seatPlayer(page, site.url)),
});

export { expect };
