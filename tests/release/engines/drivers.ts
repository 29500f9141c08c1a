/** Three browsers behind one small interface. Each is given a folder for its profile. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { expect } from '@playwright/test';
import { launch, type LaunchOptions } from 'puppeteer-core';
import { BROWSER_FLAGS, findBrowser, findOnPath } from '../../../scripts/browser.js';
import { isRoot } from '../../../scripts/debian.js';

export interface Driver {
  goto: (url: string) => Promise<unknown>;
  evaluate: <Value, Given>(work: (given: Given) => Value, given?: Given) => Promise<Awaited<Value>>;
  /** With the mouse: WebKitGTK has no other pointer. */
  moveTo: (x: number, y: number) => Promise<unknown>;
  click: (x: number, y: number) => Promise<unknown>;
  screenshot: () => Promise<Buffer>;
  /** Leaves the page, keeping only what it stored, and gives the driver to go on with. */
  restart: () => Promise<Driver>;
  close: () => Promise<unknown>;
}

const viewport = { width: 500, height: 700 };
/** In milliseconds, for any one command. */
const PATIENCE = 280_000;

/** Playwright needs a Firefox of its own making, and Puppeteer drives the stock one. */
const drive = async (options: LaunchOptions): Promise<Driver> => {
  const browser = await launch({ ...options, defaultViewport: viewport, timeout: PATIENCE, protocolTimeout: PATIENCE });
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url, { timeout: PATIENCE }),
    evaluate: (work, given) => page.evaluate(work as never, given) as never,
    moveTo: (x, y) => page.mouse.move(x, y),
    click: (x, y) => page.mouse.click(x, y),
    screenshot: async () => Buffer.from(await page.screenshot()),
    restart: () => browser.close().then(() => drive(options)),
    close: () => browser.close(),
  };
};

const freePort = async () => {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
};

/** WebKitGTK speaks plain WebDriver. */
const startWebKit = async (profile: string): Promise<Driver> => {
  const port = await freePort();
  const env = { ...process.env, XDG_DATA_HOME: profile, XDG_CACHE_HOME: profile, LANGUAGE: 'en' };
  const server = spawn('WebKitWebDriver', [`--port=${port}`], { env, stdio: 'ignore', detached: true });
  const send = async (path: string, body?: object, method = body ? 'POST' : 'GET') => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  };
  await expect(() => send('/status')).toPass({ timeout: PATIENCE });
  const { sessionId } = await send('/session', { capabilities: { alwaysMatch: { timeouts: { script: PATIENCE } } } });
  const session = `/session/${sessionId}`;
  await send(`${session}/window/rect`, viewport);
  const point = (x: number, y: number, ...more: object[]) => {
    const actions = [{ type: 'pointerMove', x: Math.round(x), y: Math.round(y), duration: 0 }, ...more];
    return send(`${session}/actions`, { actions: [{ type: 'pointer', id: 'mouse', actions }] });
  };
  const driver: Driver = {
    goto: (url) => send(`${session}/url`, { url }),
    evaluate: (work, given) =>
      send(`${session}/execute/sync`, { script: `return (${String(work)})(arguments[0])`, args: [given ?? null] }),
    moveTo: point,
    click: (x, y) => point(x, y, { type: 'pointerDown', button: 0 }, { type: 'pointerUp', button: 0 }),
    screenshot: async () => Buffer.from(await send(`${session}/screenshot`), 'base64'),
    // Under WebDriver it keeps a site's data in memory alone, so the process has to live on.
    restart: () => driver.goto('about:blank').then(() => driver),
    close: async () => {
      await send(session, undefined, 'DELETE').finally(() => process.kill(-server.pid!));
    },
  };
  return driver;
};

export const ENGINES = {
  Chromium: (userDataDir: string) => {
    const args = [...BROWSER_FLAGS, '--accept-lang=en', ...(isRoot ? ['--no-sandbox'] : [])];
    return drive({ userDataDir, executablePath: findBrowser(), args });
  },
  // It has WebGL2 only in a window.
  Firefox: (userDataDir: string) =>
    drive({ userDataDir, executablePath: findOnPath('firefox-esr'), browser: 'firefox', headless: false }),
  WebKit: startWebKit,
};
