/** Installs the packages, unless each is there at its locked version. This runs before any is, so it needs only Node. */
import { existsSync, readFileSync } from 'node:fs';
import { shell } from './shell.js';

/** @type {{ packages: Record<string, { version: string, dependencies?: object, devDependencies?: object }> }} */
const { packages } = JSON.parse(readFileSync('package-lock.json', 'utf8'));

/** @type {(name: string) => boolean} */
const isInstalled = (name) => {
  const folder = `node_modules/${name}`;
  const manifest = `${folder}/package.json`;
  return existsSync(manifest) && JSON.parse(readFileSync(manifest, 'utf8')).version === packages[folder].version;
};

const { dependencies, devDependencies } = packages[''];
const isComplete = Object.keys({ ...dependencies, ...devDependencies }).every(isInstalled);

// No package needs its install script, and ours would build the game a second time.
if (!isComplete && !shell('npm ci --include=dev --ignore-scripts --no-audit --no-fund')) process.exitCode = 1;
