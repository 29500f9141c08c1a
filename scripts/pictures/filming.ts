/** Flies the built game in a browser along a pilot's path, frame by frame. */
import type { Browser, Page } from '@playwright/test';
import { rulesets } from '../../src/content/rulesets';
import { moveXOf, moveYOf } from '../../src/core/command';
import type { FlightRules } from '../../src/core/rules/ruleset';
import { DEFAULT_SETUP } from '../../src/core/setup';
import { fly, pilots } from '../../src/pilot/pilots';
import { startRun } from '../../src/run/run';
import { holdFrames } from '../../tests/browser/support/clock';
import type { World } from '../../src/world/world';

export interface Film {
  readonly page: Page;
  /** Plays on to this tick, and draws it. */
  readonly playTo: (tick: number) => Promise<void>;
}

type Move = readonly [x: number, y: number];

/** The looper's flight through a stage: each tick's move, and what `note` made of the world after it. */
export const rehearse = <Note>(stage: number, note: (world: World<FlightRules>) => Note): [Move[], Note[]] => {
  const run = startRun(rulesets, { ...DEFAULT_SETUP, stage });
  const [moves, notes]: [Move[], Note[]] = [[], []];
  fly(run, pilots.looper, () => {
    moves.push([moveXOf(run.world.commands[0]), moveYOf(run.world.commands[0])]);
    notes.push(note(run.world));
  });
  return [moves, notes];
};

/** Runs in the page. Its own animations keep time with the frames. */
const dragThrough = async (moves: readonly Move[]): Promise<void> => {
  const { scale } = contrail.state().run ?? { scale: 1 };
  const finger = { pointerType: 'touch', isPrimary: true, bubbles: true, clientX: 0, clientY: 0 };
  const send = (type: string): unknown =>
    document.querySelector('canvas')?.dispatchEvent(new PointerEvent(type, finger));
  for (const [index, [x, y]] of moves.entries()) {
    finger.clientX = finger.clientY = 0;
    send('pointerdown');
    Object.assign(finger, { clientX: x * scale, clientY: y * scale });
    send('pointermove');
    send('pointercancel');
    playFrames(1, 1000 / 60, index === moves.length - 1);
    await Promise.resolve();
    for (const animation of document.getAnimations()) {
      const time = animation.playState === 'paused' ? Number(animation.currentTime) + 1000 / 60 : 0;
      animation.pause();
      animation.currentTime = time;
    }
  }
};

export const openFilm = async (browser: Browser, address: string, pixelRatio: number, moves: Move[]): Promise<Film> => {
  const viewport = { width: 390, height: 844 };
  const page = await browser.newPage({ viewport, deviceScaleFactor: pixelRatio, hasTouch: true, isMobile: true });
  page.setDefaultTimeout(120_000);
  await holdFrames(page);
  await page.goto(address);
  await page.waitForFunction(() => 'contrail' in window && (playFrames(1, 0), contrail.state().isDrawn), null, {
    polling: 200,
  });
  let played = 0;
  return { page, playTo: (tick) => page.evaluate(dragThrough, moves.slice(played, (played = tick))) };
};
