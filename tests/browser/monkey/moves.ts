/** All that the monkey can do. */
import { createStream, randomBetween } from '../../../src/core/random';
import { MODES } from '../../unit/replays/flights';
import { playTicks } from '../support/clock';
import type { Player } from '../support/player';
import { expect } from '../support/test';
import type { Sight } from './device';

const KEYS = 'ArrowUp ArrowDown ArrowLeft ArrowRight Enter Space Escape Tab Shift w a s d x p r'.split(' ');
const SIZES = [
  [320, 568],
  [390, 844],
  [568, 320],
  [844, 390],
  [600, 800],
  [240, 240],
];

export const createMoves = (player: Player, url: string, seed: number) => {
  const { page } = player;
  const dice = createStream(seed);
  const between = (least: number, most: number) => randomBetween(dice, least, most);
  const pick = <Item>(items: readonly Item[]) => items[Math.floor(between(0, items.length))];
  const anywhere = () => [between(0, page.viewportSize()!.width), between(0, page.viewportSize()!.height)] as const;
  const presses = new Map<string, number>();
  const fingers = new Set<number>();
  const keys = new Set<string>();

  // A file that it has saved is the one that it opens.
  let file: string | undefined;
  page.on('download', (download) => void download.path().then((path) => (file = path), Boolean));
  page.on('filechooser', (chooser) => void chooser.setFiles(file ?? []).catch(Boolean));

  page.on('popup', (tab) => void tab.close().catch(Boolean));

  const letGo = async () => {
    if (fingers.size > 0) await player.cancel();
    fingers.clear();
  };
  const tapAt = async (x: number, y: number) => {
    await Promise.all([player.down(x, y, 9), player.up(9)]);
  };
  const press = async (index: number) => {
    await letGo();
    const { x, y } = await page.evaluate(([at, share]) => device.aim(at, share), [index, between(0.2, 0.8)]);
    await tapAt(x, y);
  };
  const unzoom = async () => {
    await letGo();
    await expect.poll(player.pinchIn, { message: 'The page stays zoomed.' }).toBe(1);
  };
  const open = async (isDebug: boolean) => {
    await letGo();
    await page.goto(isDebug ? `${url}?debug` : url);
    await page.locator('.screen').waitFor();
  };

  /** Each with its share of the moves. It gives a few words on what it did. */
  const moves: Record<string, [weight: number, act: (sight: Sight) => Promise<unknown>]> = {
    press: [
      44,
      async ({ screen, controls }) => {
        if (controls.length === 0) return '';
        // Of a few, it takes the one that it has pressed least, and so finds its way into the corners.
        const nameOf = (index: number) => `${screen}: ${controls[index].replaceAll(/[\d,:]/g, '')}`;
        const few = [0, 0, 0].map(() => Math.floor(between(0, controls.length)));
        const [index] = few.sort((a, b) => (presses.get(nameOf(a)) ?? 0) - (presses.get(nameOf(b)) ?? 0));
        presses.set(nameOf(index), (presses.get(nameOf(index)) ?? 0) + 1);
        await press(index);
        return controls[index];
      },
    ],
    tap: [6, () => tapAt(...anywhere())],
    drag: [
      10,
      async () => {
        // Each event waits for a frame, so they are sent together. Some fingers stay down through the next moves.
        const events: Promise<unknown>[] = [];
        for (let steps = between(1, 6); steps > 0; steps--) {
          const id = pick([0, 1, 2, 3]);
          if (!fingers.has(id)) events.push(player.down(...anywhere(), id));
          fingers.add(id);
          events.push(player.moveTo(...anywhere(), id));
          if (between(0, 1) < 0.3 && fingers.delete(id)) events.push(player.up(id));
        }
        await Promise.all(events);
        await playTicks(page, 10);
      },
    ],
    cancel: [1, letGo],
    key: [
      14,
      async () => {
        const key = pick(KEYS);
        await page.keyboard.down(key);
        keys.add(key);
        for (const held of keys) if (between(0, 1) < 0.7 && keys.delete(held)) await page.keyboard.up(held);
        return key;
      },
    ],
    back: [5, () => page.evaluate(() => device.back())],
    wait: [6, () => playTicks(page, Math.floor(between(60, 600)))],
    hide: [
      2,
      async () => {
        for (const isHidden of [true, false]) await page.evaluate((hidden) => device.setHidden(hidden), isHidden);
      },
    ],
    resize: [
      1.5,
      async () => {
        const [width, height] = pick(SIZES);
        await page.setViewportSize({ width, height });
        return `${width}×${height}`;
      },
    ],
    link: [
      1.5,
      () => {
        const mode = pick(MODES);
        const stage = mode === 'campaign' ? `&stage=${pick([1, 2, 3, 4, 5, 6])}&difficulty=insane` : '';
        return page.evaluate((link) => (location.hash = link), `play=${mode}${stage}`);
      },
    ],
    // With the probe every stage is open, and without it runs set records.
    reload: [0.7, () => open(between(0, 1) < 0.3)],
    'lose the GPU': [0.7, () => page.evaluate(() => device.setGpu(false))],
    'restore the GPU': [4, () => page.evaluate(() => device.setGpu(true))],
  };

  const choose = ({ screen }: Sight) => {
    // In a run the only button is Pause, and few runs would end if it were pressed as often as the others.
    const weights: Record<string, number> = screen === 'hud' ? { press: 3, wait: 60, drag: 30 } : {};
    const names = Object.keys(moves);
    const weightOf = (name: string) => weights[name] ?? moves[name][0];
    let left = between(
      0,
      names.map(weightOf).reduce((sum, weight) => sum + weight),
    );
    return names.find((name) => (left -= weightOf(name)) < 0)!;
  };

  const make = async (name: string, sight: Sight) => {
    const words = await moves[name][1](sight);
    return typeof words === 'string' ? words : '';
  };

  return { choose, make, press, open, unzoom };
};
