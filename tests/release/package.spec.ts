/** The package as a stranger gets it. Both ways take the last commit, so what is not committed is not tested. */
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium, expect, test } from '@playwright/test';
import { BROWSER_FLAGS, findBrowser } from '../../scripts/browser.js';
import { skipArt } from '../browser/support/saves';
import { watchFaults } from '../browser/support/test';

// `npm run` passes on its settings, and puts this checkout's own commands on the path.
const env = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^npm_(package|config_local)/.test(name))),
  PATH: process.env.PATH?.replaceAll(/[^:]*node_modules\/\.bin:/g, ''),
};
const run = (cwd: string, line: string, ...more: string[]) => {
  const [command, ...words] = line.split(' ');
  return execFileSync(command, [...words, ...more], { cwd, env, encoding: 'utf8', stdio: 'pipe' });
};

let home: string;
const clone = () => join(home, 'clone');

test.beforeAll(() => {
  home = mkdtempSync(join(tmpdir(), 'contrail-'));
  run('.', 'git clone --quiet .', clone());
});
test.afterAll(() => rmSync(home, { recursive: true }));

const SOURCES = {
  'a tarball': () => {
    run(clone(), 'npm pack --pack-destination', home);
    return join(
      home,
      readdirSync(home).find((name) => name.endsWith('.tgz'))!,
    );
  },
  'a git URL': () => `git+${pathToFileURL(clone()).href}`,
};

const playAt = async (url: string) => {
  const browser = await chromium.launch({ executablePath: findBrowser(), args: BROWSER_FLAGS });
  try {
    const context = await browser.newContext({ locale: 'en-GB' });
    const faults = await watchFaults(context, url);
    await skipArt(context);
    const page = await context.newPage();
    await page.goto(`${url}?debug`);
    // That takes every file of the game.
    await expect(page.getByText('Ready offline')).toBeVisible();
    await page.getByRole('button', { name: 'Play', exact: true }).click();
    await expect.poll(() => page.evaluate(() => contrail.state().run?.spawned.shots ?? 0)).toBeGreaterThan(0);
    expect(faults).toEqual([]);
  } finally {
    await browser.close();
  }
};

for (const [name, source] of Object.entries(SOURCES)) {
  test(`installed from ${name}, it serves the game, flies and verifies`, async () => {
    const folder = join(home, name);
    mkdirSync(folder);
    run(folder, 'npm install --prefix . --prefer-offline --no-audit --no-fund', source());

    // With `--no`, npx never looks in the registry for a package of that name.
    const flown = JSON.parse(run(folder, 'npx --no -- contrail fly --stage 1 --record run.txt --json'));
    expect(flown.cleared).toBe(true);
    expect(JSON.parse(run(folder, 'npx --no -- contrail verify run.txt --json'))).toEqual(flown);

    // In a group of its own, so that the server ends with the npx that started it.
    const server = spawn('npx', ['--no', '--', 'contrail', '--port', '0'], { cwd: folder, env, detached: true });
    try {
      const [greeting] = await once(server.stdout, 'data');
      await playAt(/http:\S+/.exec(String(greeting))![0]);
    } finally {
      process.kill(-server.pid!);
    }
  });
}
