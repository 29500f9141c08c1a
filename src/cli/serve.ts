import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';
import { renderUnicodeCompact } from 'uqr';
import { InputError } from '../core/input-error';
import { parseWhole } from '../run/parse-setup';
import type { Subcommand } from './options';

/** A browser keeps saves by address, so the port stays the same from one start to the next. */
const DEFAULT_PORT = 4360;
/** Beside `bin/`, where this file is built to. */
export const SITE: string = join(fileURLToPath(import.meta.url), '..', '..', 'dist');

const listen = async (server: Server, port: number, host: string): Promise<number> => {
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'EADDRINUSE') throw new InputError(`Port ${port} is in use. Choose another with --port.`);
    if (code === 'EACCES') throw new InputError(`Port ${port} needs administrator rights. Choose another with --port.`);
    throw error;
  }
  return (server.address() as AddressInfo).port;
};

const printNetworkAddresses = (port: number): void => {
  const addresses = Object.values(networkInterfaces())
    .flatMap((entries) => entries ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => `http://${address}:${port}/`);
  if (addresses.length === 0) return console.log('This computer is on no local network.');
  console.log(`On this network: ${addresses.join('  ')}\n${renderUnicodeCompact(addresses[0])}`);
  console.log('A phone can play from there. Installing it and playing offline need HTTPS.');
};

export const serveCommand: Subcommand = {
  usage: 'contrail [serve] [--port N] [--host]',
  purpose: 'Serves the built game on this computer.',
  options: {
    port: { takes: 'N', help: `The port; 0 takes any free one (default ${DEFAULT_PORT})` },
    host: { help: 'Open it to the local network, and print a QR code' },
  },
  run: async ({ port = String(DEFAULT_PORT), host }) => {
    const wanted = parseWhole('port', port, 0, 65_535);
    if (!existsSync(join(SITE, 'index.html')))
      throw new InputError('The game is not built. Run "npm run build" first.');
    // `dev` looks files up at each request, so a new build is served without a restart.
    const serveFile = sirv(SITE, { dev: true, etag: true });
    const server = createServer((request, response) => {
      // A range that runs backwards makes sirv throw, which would end the server. The game asks for no ranges.
      delete request.headers.range;
      serveFile(request, response);
    });
    const bound = await listen(server, wanted, host === undefined ? '127.0.0.1' : '0.0.0.0');
    console.log(`Contrail is at http://127.0.0.1:${bound}/`);
    if (host !== undefined) printNetworkAddresses(bound);
  },
};
