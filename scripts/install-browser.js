/** Installs a browser for the tests, unless there is one. */
import { existsSync, readFileSync } from 'node:fs';
import { findBrowser } from './browser.js';
import { shell } from './shell.js';

const RELEASE = '/etc/os-release';

// Ubuntu has apt too, but its Chromium package only points to a snap.
const isDebian = existsSync(RELEASE) && /^ID=debian$/m.test(readFileSync(RELEASE, 'utf8'));
const isRoot = process.getuid?.() === 0;

const command =
  isDebian && isRoot
    ? 'apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends chromium'
    : `npx playwright install --no-shell ${isRoot ? '--with-deps ' : ''}chromium`;

if (!findBrowser() && !shell(command)) {
  console.error('No browser could be installed. Install Chrome or Chromium, or set CHROME_PATH to one.');
  process.exitCode = 1;
}
