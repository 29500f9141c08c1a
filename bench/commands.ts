/** Each `contrail` command, from the start of its process, at its usual size and at ten times that. */
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { shell } from '../scripts/shell.js';
import { median, printTable } from './support/report';
import { scratchFolder } from './support/site';

const COMMAND = 'bin/contrail.js';
const ROUNDS = 3;
/** A stage lasts about this many minutes. */
const MINUTES = [2, 20];

/** The median, in milliseconds. */
const time = async (work: () => unknown): Promise<number> => {
  const times: number[] = [];
  while (times.length < ROUNDS) {
    const start = performance.now();
    await work();
    times.push(performance.now() - start);
  }
  return Math.round(median(times));
};

const timeCommand = (...words: string[]): Promise<number> =>
  time(() => execFileSync(process.execPath, [COMMAND, ...words]));

const serveTitle = async (): Promise<void> => {
  const server = spawn(process.execPath, [COMMAND, 'serve', '--port', '0']);
  try {
    const [greeting] = await once(server.stdout, 'data');
    const answer = await fetch(String(greeting).match(/http:\S+/)?.[0] ?? '');
    if (!answer.ok) throw new Error(`The server answered ${answer.status}.`);
  } finally {
    server.kill();
  }
};

export const commands = async (): Promise<void> => {
  if (!shell('npm run --silent build -- --logLevel error')) throw new Error('The game could not be built.');
  const file = join(scratchFolder(), 'replay.txt');
  const rows: (string | number)[][] = [
    ['--help', await timeCommand('--help')],
    ['serve, to its first page', await time(serveTitle)],
  ];
  for (const minutes of MINUTES) {
    for (const pilot of ['ace', 'looper']) {
      const words = ['fly', '--pilot', pilot, '--minutes', `${minutes}`];
      rows.push([`${words.join(' ')} --record`, await timeCommand(...words, '--record', file)]);
    }
    rows.push([`verify, ${minutes} minutes`, await timeCommand('verify', file)]);
  }
  printTable([['contrail …', 'ms'], ...rows]);
};
