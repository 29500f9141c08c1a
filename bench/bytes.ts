/** Weighs all that the service worker stores, as a host would send it. */
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { judge, printTable } from './support/report';
import { builtSite } from './support/site';

const MOST_BYTES = 215_000;
/** Launcher icons, and the rules of earlier releases. */
const ASIDE = /^(icons\/.*\.png|past-rulesets)/;

export const bytes = (): void => {
  const site = builtSite();
  const stored = readFileSync(`${site}/sw.js`, 'utf8').match(/(?<="url":")[^"]+/g);
  if (!stored) throw new Error('The service worker lists no files.');
  const sizes = [...new Set(['sw.js', ...stored])]
    .filter((file) => !ASIDE.test(file))
    .map((file) => [file, gzipSync(readFileSync(`${site}/${file}`)).length] as const)
    .sort(([, a], [, b]) => b - a);
  const total = sizes.reduce((sum, [, size]) => sum + size, 0);
  printTable([['File', 'Bytes, gzipped'], ...sizes]);
  judge(`at most ${MOST_BYTES / 1000} kB to play offline`, `${(total / 1000).toFixed(1)} kB`, total <= MOST_BYTES);
};
