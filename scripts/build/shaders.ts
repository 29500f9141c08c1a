import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';

/** Drops comments, and all white space that means nothing. A directive keeps a line to itself. */
export const compactGlsl = (source: string): string =>
  source
    .replaceAll(/\/\/.*|\/\*[^]*?\*\//g, ' ')
    .split(/^[ \t]*(#.*)$/m)
    .map((part, index) => {
      if (index % 2 === 1) return `\n${part.trim()}\n`;
      // A space still parts two words, and two signs that would otherwise read as one operator.
      return part
        .replaceAll(/\s+/g, ' ')
        .replaceAll(/(?<=[\w.]) (?=[\w.])|(?<=\+) (?=\+)|(?<=-) (?=-)|( )/g, (space, spare) => (spare ? '' : space));
    })
    .join('');

const WORDS = /\b[a-zA-Z]\w*/g;
const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

/**
 * Gives a short name to what compact shaders declare. One word has one name in all of them, as they are joined
 * at run time. Uniforms keep theirs, and so does a word that is also a swizzle or one of GLSL's own functions.
 */
export const shortNames = (sources: readonly string[]): Map<string, string> => {
  const all = sources.join('\n');
  const find = (pattern: RegExp): Set<string> => new Set(Array.from(all.matchAll(pattern), ([, name]) => name));
  const type = String.raw`\b(?:void|bool|float|u?int|[iu]?vec\d|mat\d)`;
  const declared = find(new RegExp(String.raw`${type} (\w{3,})`, 'g'));
  const functions = find(new RegExp(String.raw`${type} (\w+)\(`, 'g'));
  const called = find(/(\w+)\(/g);
  const uniforms = find(/\buniform [\w ]+ (\w+)/g);
  const isKept = (word: string): boolean =>
    uniforms.has(word) || /^(main|[xyzw]+|[rgba]+|[stpq]+)$/.test(word) || (called.has(word) && !functions.has(word));

  const uses = new Map<string, number>();
  for (const [word] of all.matchAll(WORDS)) uses.set(word, (uses.get(word) ?? 0) + 1);
  const free = ['', ...LETTERS.toLowerCase().split('')]
    .flatMap((last) => LETTERS.split('').map((first) => first + last))
    .filter((name) => !uses.has(name));
  const commonestFirst = [...uses].sort(([, a], [, b]) => b - a).map(([word]) => word);
  const renamed = commonestFirst.filter((word) => declared.has(word) && !isKept(word)).slice(0, free.length);
  return new Map(renamed.map((word, index) => [word, free[index]]));
};

export const rename = (source: string, names: ReadonlyMap<string, string>): string =>
  source.replaceAll(WORDS, (word) => names.get(word) ?? word);

const readCompact = (path: string): string => compactGlsl(readFileSync(path, 'utf8'));
let names = new Map<string, string>();

/** Shaders ship as strings, which the minifier leaves alone. */
export const compactShaders: Plugin = {
  name: 'compact-shaders',
  apply: 'build',
  enforce: 'pre',
  buildStart: () => {
    const files = readdirSync('src', { recursive: true, encoding: 'utf8' }).filter((file) =>
      /\.(glsl|vert|frag)$/.test(file),
    );
    names = shortNames(files.sort().map((file) => readCompact(join('src', file))));
  },
  load: {
    filter: { id: /\.(glsl|vert|frag)\?raw$/ },
    handler: (id) => `export default ${JSON.stringify(rename(readCompact(id.replace('?raw', '')), names))};`,
  },
};
