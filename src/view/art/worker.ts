/** Bakes sheets off the main thread. All of the art's data is in this worker's bundle, and none in the page's. */
import { bakeSheet } from './bake';
import type { Delivery, Order } from './page';
import { sheets } from './sheets';

addEventListener('message', ({ data: { ticket, sheet, density } }: MessageEvent<Order>) => {
  for (const tile of bakeSheet(sheets[sheet], density)) {
    postMessage({ ticket, tile } satisfies Delivery, { transfer: [tile.pixels.buffer] });
  }
  postMessage({ ticket, tile: null } satisfies Delivery);
});
