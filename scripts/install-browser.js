/** Installs a browser for the tests, unless there is one. */
import { findBrowser } from './browser.js';
import { aptInstall, canUseApt, isRoot } from './debian.js';
import { shell } from './shell.js';

const command = canUseApt
  ? aptInstall('chromium')
  : `npx playwright install --no-shell ${isRoot ? '--with-deps ' : ''}chromium`;

if (!findBrowser() && !shell(command)) {
  console.error('No browser could be installed. Install Chrome or Chromium, or set CHROME_PATH to one.');
  process.exitCode = 1;
}
