import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { shell } from '../../scripts/shell.js';
import { host, scratchFolder } from '../support/site';

/** Installs the peers if need be, builds a page for each of these entrants, and gives the address that they are under. */
export const hostEntrants = async (entrants: readonly string[]): Promise<string> => {
  if (!shell('cd bench && node ../scripts/install-packages.js')) throw new Error('The peers could not be installed.');
  const site = scratchFolder();
  for (const entrant of entrants) {
    const outDir = join(site, entrant);
    await build({
      configFile: false,
      publicDir: false,
      logLevel: 'error',
      base: './',
      worker: { format: 'es' },
      build: {
        outDir,
        target: 'es2023',
        minify: !process.env.PROFILE,
        rolldownOptions: { input: `bench/engines/${entrant}.ts`, output: { entryFileNames: 'main.js' } },
      },
    });
    const page = '<!doctype html><link rel="icon" href="data:,"><script type="module" src="main.js"></script><body>';
    writeFileSync(join(outDir, 'index.html'), page);
  }
  return host(site);
};
