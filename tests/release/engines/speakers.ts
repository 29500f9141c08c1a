import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';

/**
 * Firefox runs no audio without a device. This starts a silent one in a folder, for the browsers that start
 * after it, and gives the function that stops it.
 */
export const startSpeakers = async (home: string) => {
  const socket = join(home, 'speakers');
  const modules = ['module-null-sink', `module-native-protocol-unix auth-anonymous=1 socket=${socket}`];
  const server = spawn('pulseaudio', ['-n', '--exit-idle-time=-1', ...modules.map((name) => `--load=${name}`)], {
    env: { PATH: process.env.PATH, HOME: home, XDG_RUNTIME_DIR: home },
    stdio: 'ignore',
  });
  await expect.poll(() => existsSync(socket), { message: 'PulseAudio starts' }).toBe(true);
  process.env.PULSE_SERVER = `unix:${socket}`;
  return () => (server.kill(), once(server, 'exit'));
};
