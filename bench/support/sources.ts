import { existsSync, readFileSync } from 'node:fs';
import { SourceMap, type SourceMapping } from 'node:module';
import { builtSite } from './site';

const maps = new Map<string, SourceMap | null>();

/** The file and line, from the repository's root, of a place in the built game. Empty for any other script. */
export const sourceOf = (url: string, line: number, column: number): string => {
  if (!maps.has(url)) {
    const file = `${builtSite()}/assets/${url.split('/').at(-1)}.map`;
    maps.set(url, existsSync(file) ? new SourceMap(JSON.parse(readFileSync(file, 'utf8'))) : null);
  }
  const { originalSource, originalLine = 0 }: Partial<SourceMapping> = maps.get(url)?.findEntry(line, column) ?? {};
  const path = originalSource?.match(/\/((?:node_modules|src|systems|components)\/.*)/)?.[1];
  return path ? `${path}:${originalLine + 1}` : '';
};
