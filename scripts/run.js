/**
 * Runs a TypeScript file that imports the game's source: `node scripts/run.js path/to/file.ts [arguments]`.
 *
 * The file is bundled first, so the simulation runs as fast as it does in the game. It therefore
 * cannot find other files from `import.meta.url`: give paths from the repository's root.
 */
import { existsSync, mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { build } from 'vite';

const [file = ''] = process.argv.slice(2);
if (!existsSync(file)) {
  console.error(`No file "${file}". Usage: node scripts/run.js path/to/file.ts [arguments]`);
  process.exit(1);
}

// Under node_modules, the bundle finds the packages that it imports.
const cache = fileURLToPath(new URL('../node_modules/.cache', import.meta.url));
mkdirSync(cache, { recursive: true });
const outDir = mkdtempSync(join(cache, 'run-'));
process.on('exit', () => rmSync(outDir, { recursive: true }));

await build({
  configFile: false,
  publicDir: false,
  logLevel: 'warn',
  build: { ssr: file, outDir, sourcemap: 'inline', rolldownOptions: { output: { entryFileNames: 'main.mjs' } } },
});
process.setSourceMapsEnabled(true);
process.argv.splice(1, 1);
await import(pathToFileURL(join(outDir, 'main.mjs')).href);
