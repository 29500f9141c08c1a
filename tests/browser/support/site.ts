import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import sirv from 'sirv';

export const SUB_PATH = '/games/contrail/';

/**
 * Serves a built site from a sub-path, as GitHub Pages does. `folder` may be changed, to publish another build.
 * A file that `cuts` matches loses its connection halfway.
 */
export const serveSite = async (folder = 'dist') => {
  const server = createServer((request, response) => {
    if (!request.url?.startsWith(SUB_PATH)) return response.writeHead(404).end();
    request.url = request.url.slice(SUB_PATH.length - 1);
    if (!site.cuts?.test(request.url)) return sirv(site.folder, { dev: true })(request, response);
    const file = readFileSync(join(site.folder, request.url.split('?')[0].replace(/\/$/, '/index.html')));
    response.writeHead(200, { 'content-length': file.length });
    return response.write(file.subarray(0, file.length / 2), () => response.destroy());
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const site = {
    folder,
    cuts: null as RegExp | null,
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${SUB_PATH}`,
    stop: () => {
      server.closeAllConnections();
      server.close();
    },
  };
  return site;
};
