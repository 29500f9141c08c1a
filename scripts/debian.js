import { existsSync, readFileSync } from 'node:fs';

const RELEASE = '/etc/os-release';

export const isRoot = process.getuid?.() === 0;

/** Ubuntu has apt too, but its browsers' packages only point to snaps. */
export const canUseApt = isRoot && existsSync(RELEASE) && /^ID=debian$/m.test(readFileSync(RELEASE, 'utf8'));

/** @type {(packages: string) => string} */
export const aptInstall = (packages) =>
  `apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends ${packages}`;
