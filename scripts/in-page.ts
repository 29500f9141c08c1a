import { chromium } from '@playwright/test';
import { createServer } from 'vite';
import { BROWSER_FLAGS, findBrowser } from './browser.js';

/** Calls the default export of a source file in a blank page of a real browser, and gives what it returns. */
export const inPage = async (file: string, argument: unknown): Promise<string> => {
  const server = await createServer({
    configFile: false,
    logLevel: 'error',
    appType: 'custom',
    optimizeDeps: { noDiscovery: true },
    server: { host: '127.0.0.1', port: 0, ws: false, watch: null },
  });
  server.middlewares.use('/blank', (_, response) => response.setHeader('content-type', 'text/html').end());
  await server.listen();
  const browser = await chromium.launch({ executablePath: findBrowser(), args: BROWSER_FLAGS });
  try {
    const page = await browser.newPage();
    await page.goto(`${server.resolvedUrls?.local[0]}blank`);
    const failure = new Promise<never>((_, reject) => page.on('pageerror', reject));
    const call = `import('/${file}').then((module) => module.default(${JSON.stringify(argument)}))`;
    return await Promise.race([page.evaluate<string>(call), failure]);
  } finally {
    await browser.close();
    await server.close();
  }
};
