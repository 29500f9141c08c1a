import { spawnSync } from 'node:child_process';

/**
 * Shows a command line and runs it. Gives whether it succeeded.
 * @type {(line: string) => boolean}
 */
export const shell = (line) => {
  console.log(`> ${line}`);
  return spawnSync(line, { shell: true, stdio: 'inherit' }).status === 0;
};
