/** The Chrome or Chromium that tests and tools drive. */
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

/**
 * WebGL2 in software, so that no GPU is needed, and no traffic but the page's own.
 * @type {string[]}
 */
export const BROWSER_FLAGS = [
  '--use-angle=swiftshader',
  '--enable-unsafe-swiftshader',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-quic',
  '--disable-sync',
  '--no-first-run',
];

/** @type {(folders: (string | undefined)[], names: string[]) => string[]} */
const within = (folders, names) =>
  names.flatMap((name) => folders.flatMap((folder) => (folder ? join(folder, name) : [])));

/** @type {(names: string[]) => string[]} */
const onPath = (names) => within(process.env.PATH?.split(delimiter) ?? [], names);

/** @type {(name: string) => string | undefined} */
export const findOnPath = (name) => onPath([name]).find((path) => existsSync(path));

/** @type {() => string[]} */
const usualPlaces = () => {
  const { env, platform } = process;
  if (platform === 'win32') {
    return within(
      [env.PROGRAMFILES, env['PROGRAMFILES(X86)'], env.LOCALAPPDATA],
      ['Google/Chrome/Application/chrome.exe', 'Chromium/Application/chrome.exe'],
    );
  }
  if (platform === 'darwin') {
    return within(
      ['/Applications', join(homedir(), 'Applications')],
      ['Google Chrome.app/Contents/MacOS/Google Chrome', 'Chromium.app/Contents/MacOS/Chromium'],
    );
  }
  return onPath(['google-chrome', 'google-chrome-stable', 'chromium', 'chromium-browser']);
};

/**
 * The path in CHROME_PATH, or else of an installed browser, or else of Playwright's own, if there is any.
 * @type {() => string | undefined}
 */
export const findBrowser = () => {
  const chosen = process.env.CHROME_PATH;
  if (chosen && !existsSync(chosen)) throw new Error(`CHROME_PATH names ${chosen}, which does not exist.`);
  return chosen || [...usualPlaces(), chromium.executablePath()].find((path) => existsSync(path));
};
