import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, resolve } from 'node:path';
import type { Plugin } from 'vite';

const FONT = '@fontsource/exo-2/files/exo-2-latin-700-italic.woff2';
const SUBSET = 'node_modules/.cache/exo-2.woff2';
/** The font's own record of its licence. */
const LICENCE_NAMES = [13, 14];

type SubsetFont = (font: Buffer, text: string, options: object) => Promise<Buffer>;

/** All of ASCII, and whatever else the app's source holds. Any other letter in a player's name is set in the system's face. */
const characters = (): string =>
  readdirSync('src/app', { recursive: true, encoding: 'utf8' })
    .filter((file) => /\.(tsx?|css)$/.test(file))
    .reduce(
      (text, file) => text + readFileSync(join('src/app', file), 'utf8'),
      String.fromCharCode(...Array.from({ length: 95 }, (_, index) => 32 + index), 0xa0),
    );

/** Ships only the glyphs that the game can show. Exo 2 has no Reserved Font Name, so its licence lets a subset keep the name. */
export const subsetTypeface: Plugin = {
  name: 'subset-typeface',
  apply: 'build',
  async config() {
    const subsetFont = createRequire(resolve('package.json'))('subset-font') as SubsetFont;
    const subset = await subsetFont(readFileSync(`node_modules/${FONT}`), characters(), {
      targetFormat: 'woff2',
      keepFeatures: ['kern', 'tnum'],
      noHinting: true,
      preserveNameIds: LICENCE_NAMES,
    });
    mkdirSync(dirname(SUBSET), { recursive: true });
    writeFileSync(SUBSET, subset);
    return { resolve: { alias: { [FONT]: resolve(SUBSET) } } };
  },
};
