/** The heap over an hour of Endless and over 100 restarts, and the textures on screens of each kind. */
import type { Browser } from '@playwright/test';
import { seconds } from '../src/core/time';
import { saveBackup } from './stored/files';
import { openQuietTab, press, showTitle, skipDraws, timeOpening, timePress } from './stored/tab';
import { withBrowser, type Tab } from './support/browser';
import { fly, hostWithRules } from './support/deathless';
import { STAGES } from './support/flights';
import { judge, printTable } from './support/report';

/** In megabytes. A heap is flat if it gains less than MOST_GROWTH after its first reading. */
const MOST_HEAP = 40;
const MOST_GROWTH = 3;
const MOST_TEXTURES = 64;
const MINUTES = [10, 20, 30, 40, 50, 60];
const RESTARTS = [10, 25, 40, 60, 80, 100];
/** Width, height and pixel ratio. */
const SCREENS = [
  [390, 844, 3],
  [844, 390, 3],
  [1024, 1366, 2],
  [1920, 1080, 2],
  [3440, 1440, 1],
];

declare global {
  /** In bytes. */
  var texturePeak: number;
}

/** The megabytes of objects and of array buffers that outlive a collection. */
const heapOf = async ({ cdp }: Tab): Promise<number> => {
  await cdp.send('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize } = await cdp.send('Runtime.getHeapUsage');
  return (usedSize + backingStorageSize) / 1e6;
};

/** In the page: a thumb circles until the run has reached a tick. Saving, baking and sound get a turn in each second. */
const circleUntil = async (tick: number): Promise<void> => {
  const canvas = document.querySelector('canvas') as HTMLCanvasElement;
  const touch = (type: string, angle: number): boolean =>
    canvas.dispatchEvent(
      new PointerEvent(type, {
        ...{ pointerType: 'touch', isPrimary: true, bubbles: true },
        ...{ clientX: 200 + 70 * Math.cos(angle), clientY: 600 + 70 * Math.sin(angle) },
      }),
    );
  touch('pointerdown', 0);
  for (let run = contrail.state().run; run && run.tick < tick; run = contrail.state().run) {
    if (run.over) throw new Error(`The run ended at tick ${run.tick}.`);
    for (let frame = 1; frame <= 10; frame++) {
      touch('pointermove', (frame * Math.PI) / 5);
      benchFrame(6);
    }
    await new Promise((resolve) => setTimeout(resolve));
  }
  touch('pointerup', 0);
};

const overEndless = async (browser: Browser, url: string): Promise<number[]> => {
  const tab = await openQuietTab(browser, skipDraws);
  await showTitle(tab, url);
  await timeOpening(tab, saveBackup(fly('endless', seconds(1)), 1, true), '.message');
  await showTitle(tab, url);
  await timePress(tab, 'Continue', '.curtain');
  await tab.page.keyboard.press('q');
  await press(tab, 'Resume');
  const heaps: number[] = [];
  for (const minutes of MINUTES) {
    await tab.page.evaluate(circleUntil, seconds(minutes * 60));
    heaps.push(await heapOf(tab));
  }
  await tab.page.close();
  return heaps;
};

const overRestarts = async (browser: Browser, url: string): Promise<number[]> => {
  const tab = await openQuietTab(browser, skipDraws);
  await showTitle(tab, url);
  await tab.page.keyboard.press('q');
  await timePress(tab, 'Play', '.hud');
  const heaps: number[] = [];
  for (let restart = 1; heaps.length < RESTARTS.length; restart++) {
    await tab.page.evaluate(circleUntil, seconds(5));
    await press(tab, 'Pause');
    await press(tab, 'Restart');
    await tab.page.waitForFunction(() => contrail.state().run?.tick === 0, null, { polling: 20 });
    if (RESTARTS.includes(restart)) heaps.push(await heapOf(tab));
  }
  await tab.page.close();
  return heaps;
};

/** In the page. The game makes every texture with `texStorage`, at one level. */
const weighTextures = (): void => {
  const gl = WebGL2RenderingContext.prototype;
  const { RGBA8, R32I, RGBA32F, RGBA32UI } = WebGL2RenderingContext;
  const texelBytes: Record<number, number> = { [RGBA8]: 4, [R32I]: 4, [RGBA32F]: 16, [RGBA32UI]: 16 };
  const sizes = new Map<unknown, number>();
  let bound: unknown;
  const after = (name: keyof typeof gl, note: (...args: never[]) => void): void => {
    const call = gl[name] as (...args: never[]) => void;
    Object.assign(gl, {
      [name](...args: never[]) {
        call.apply(this, args);
        note(...args);
      },
    });
  };
  const store = (_target: number, _levels: number, format: number, width: number, height: number, pages = 1): void => {
    sizes.set(bound, texelBytes[format] * width * height * pages);
    globalThis.texturePeak = Math.max(
      globalThis.texturePeak ?? 0,
      [...sizes.values()].reduce((sum, size) => sum + size),
    );
  };
  after('bindTexture', (_target: number, texture: unknown) => (bound = texture));
  after('deleteTexture', (texture: unknown) => sizes.delete(texture));
  after('texStorage2D', store);
  after('texStorage3D', store);
};

/** The most megabytes at any time, as each stage is opened in turn. */
const texturesOn = async (browser: Browser, url: string, [width, height, ratio]: number[]): Promise<number> => {
  const tab = await openQuietTab(browser, undefined, { viewport: { width, height }, deviceScaleFactor: ratio });
  await tab.page.addInitScript(weighTextures);
  await showTitle(tab, url);
  for (let stage = 1; stage <= STAGES; stage++) {
    await tab.page.evaluate((play) => (location.hash = play), `play=campaign&stage=${stage}`);
    await tab.page.waitForFunction(() => contrail.state().run?.tick === 0, null, { polling: 20 });
    await tab.page.evaluate(circleUntil, 1);
  }
  const peak = await tab.page.evaluate(() => texturePeak);
  await tab.page.close();
  return peak / 1e6;
};

const judgeHeap = (over: string, marks: readonly number[], heaps: readonly number[]): void => {
  printTable([
    [over, ...marks],
    ['Heap, MB', ...heaps.map((heap) => heap.toFixed(1))],
  ]);
  const most = Math.max(...heaps);
  judge(`heap under ${MOST_HEAP} MB`, `${most.toFixed(1)} MB`, most < MOST_HEAP);
  judge(`growth under ${MOST_GROWTH} MB`, `${(most - heaps[0]).toFixed(1)} MB\n`, most - heaps[0] < MOST_GROWTH);
};

export const memory = async (): Promise<void> => {
  const url = await hostWithRules();
  await withBrowser(async (browser) => {
    const peaks: number[] = [];
    for (const screen of SCREENS) peaks.push(await texturesOn(browser, url, screen));
    printTable([
      ['Screen', ...SCREENS.map(([width, height, ratio]) => `${width}×${height} at ${ratio}×`)],
      ['Textures, MB', ...peaks.map((peak) => peak.toFixed(1))],
    ]);
    const most = Math.max(...peaks);
    judge(`textures under ${MOST_TEXTURES} MB`, `${most.toFixed(1)} MB\n`, most < MOST_TEXTURES);
    judgeHeap('Restarts', RESTARTS, await overRestarts(browser, url));
    judgeHeap('Minutes of Endless', MINUTES, await overEndless(browser, url));
  });
};
