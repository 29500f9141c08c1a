import { readFileSync } from 'node:fs';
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

/** Shaders ship as strings, which the minifier leaves alone. */
export const compactShaders: Plugin = {
  name: 'compact-shaders',
  apply: 'build',
  enforce: 'pre',
  load: {
    filter: { id: /\.(glsl|vert|frag)\?raw$/ },
    handler: (id) => `export default ${JSON.stringify(compactGlsl(readFileSync(id.replace('?raw', ''), 'utf8')))};`,
  },
};
