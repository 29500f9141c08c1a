/** The flight behind the title. It slows to a stop after a while, so that a title left open costs no battery. */
import { rulesets } from '../../content/rulesets';
import { smoothstep } from '../../core/maths';
import { DEFAULT_SETUP } from '../../core/setup';
import { pilots } from '../../pilot/pilots';
import { startRun, step } from '../../run/run';
import { createFlightScene } from '../../view/flight/scene';
import type { Layout } from '../../view/layout';
import type { App } from '../app';
import { prefersCalm } from '../appearance';
import type { Show } from '../theatre';
import { createTicker, ticksDue } from '../ticker';

/** In milliseconds. */
const LENGTH = 24_000;
const SLOWING = 1500;
/** In portrait the menu takes about this many CSS pixels at the bottom, and the field is raised to end near its top. */
const MENU_HEIGHT = 270;

const aboveMenu = (layout: Layout): Layout => {
  const { screen, field, scale, top } = layout;
  const raised = screen.height - screen.insetBottom - MENU_HEIGHT - field.height * scale;
  return screen.width > screen.height ? layout : { ...layout, top: Math.min(top, raised) };
};

export const createDemo = (app: App): Show => {
  const run = startRun(rulesets, { ...DEFAULT_SETUP, stage: 1, ship: app.settings.get().ship });
  const scene = createFlightScene(run.world);
  const ticker = createTicker();
  const pilot = pilots.looper(run.world, run.setup.seed);
  let left = prefersCalm() || app.settings.get().batterySaver ? 0 : LENGTH;

  const frame = (milliseconds: number): number => {
    if (app.screens.length > 0) left = 0;
    if (left <= 0) return ticker.lag;
    left -= milliseconds;
    for (let ticks = ticksDue(ticker, milliseconds, smoothstep(0, SLOWING, left)); ticks > 0; ticks--) {
      run.world.commands[0] = pilot();
      step(run);
      scene.tick(true);
    }
    return ticker.lag;
  };

  return { scene, frame, isMoving: () => left > 0, arrange: aboveMenu };
};
