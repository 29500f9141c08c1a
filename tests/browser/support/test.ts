import { test as base, expect } from '@playwright/test';
import { seatPlayer, type Player } from './player';
import { serveSite } from './site';

/** Each test gets the built site and a player. It fails on any uncaught error, and on any request to another origin. */
export const test = base.extend<{ site: Awaited<ReturnType<typeof serveSite>>; player: Player }>({
  // A test that wants no service worker's caching need not wait for one.
  serviceWorkers: 'block',
  site: async ({ browserName: _ }, use) => {
    const site = await serveSite();
    await use(site);
    site.stop();
  },
  player: async ({ page, site }, use) => {
    const faults: string[] = [];
    page.on('pageerror', (error) => faults.push(error.stack ?? error.message));
    page.on('request', (request) => {
      if (new URL(request.url()).origin !== new URL(site.url).origin) faults.push(request.url());
    });
    await use(await seatPlayer(page, site.url));
    expect(faults).toEqual([]);
  },
});

export { expect };
