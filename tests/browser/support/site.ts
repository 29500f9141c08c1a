import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';

export const SUB_PATH = '/games/contrail/';

/** Serves a built site from a sub-path, as GitHub Pages does. `folder` may be changed, to publish another build. */
export const serveSite = async (folder = 'dist') => {
  const server = createServer((request, response) => {
    if (!request.url?.startsWith(SUB_PATH)) return response.writeHead(404).end();
    request.url = request.url.slice(SUB_PATH.length - 1);
    sirv(site.folder, { dev: true })(request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const site = {
    folder,
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${SUB_PATH}`,
    stop: () => {
      server.closeAllConnections();
      server.close();
    },
  };
  return site;
};
