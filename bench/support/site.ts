import { once } from 'node:events';
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { gzipSync } from 'node:zlib';
import sirv from 'sirv';
import { shell } from '../../scripts/shell.js';

const scratch = mkdtempSync(join(tmpdir(), 'contrail-bench-'));
process.on('exit', () => rmSync(scratch, { recursive: true }));

/** A folder that is gone when the process ends. */
export const scratchFolder = (): string => mkdtempSync(join(scratch, 'part-'));

export const filesIn = (folder: string): string[] =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => relative(folder, join(parentPath, name)).replaceAll('\\', '/'));

/** Serves a built site gzipped, as a static host does, until the process ends. Gives its address. */
export const host = async (site: string): Promise<string> => {
  const folder = scratchFolder();
  cpSync(site, folder, { recursive: true });
  for (const file of filesIn(folder)) {
    writeFileSync(join(folder, `${file}.gz`), gzipSync(readFileSync(join(folder, file))));
  }
  const server = createServer(sirv(folder, { gzip: true, etag: true })).unref();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
};

let built: string | undefined;

/** Builds the game once, with source maps beside it, and gives its folder. */
export const builtSite = (): string => {
  if (built) return built;
  built = scratchFolder();
  if (!shell(`npx vite build --logLevel error --sourcemap hidden --emptyOutDir --outDir "${built}"`)) {
    throw new Error('The game could not be built.');
  }
  return built;
};
