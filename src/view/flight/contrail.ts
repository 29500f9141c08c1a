/** The ship's ribbons of light: its contrail, the loop that has just closed, and a bomb's wave. */
import { Happening } from '../../core/events';
import { TAU } from '../../core/maths';
import type { Point } from '../../core/path';
import type { FlightRules } from '../../core/rules/ruleset';
import { PER_TICK } from '../../core/time';
import type { World } from '../../world/world';
import type { Effects } from '../effects/effects';
import { MOST_POINTS, type Ribbons } from '../ribbons';

export interface ContrailView {
  /** Call after each step. */
  readonly tick: () => void;
  /** `ship` is where the ship is drawn. */
  readonly add: (ribbons: Ribbons, ship: Point) => void;
}

const LOOP_TICKS = 34;
const WAVE_POINTS = 64;
/** Closer points than this, in units, would show a thumb's tremble as kinks. */
const LEAST_STEP = 2.5;

const SMOOTHING_PASSES = 3;

/** Eases each point toward its neighbours. An open line keeps its ends. */
const smooth = (values: Float32Array, count: number, isClosed: boolean): void => {
  const skipped = isClosed ? 0 : 1;
  for (let pass = 0; pass < SMOOTHING_PASSES; pass++) {
    let before = values[isClosed ? count - 1 : 0];
    for (let index = skipped; index < count - skipped; index++) {
      const own = values[index];
      values[index] = own / 2 + (before + values[(index + 1) % count]) / 4;
      before = own;
    }
  }
};

export const createContrailView = (world: World<FlightRules>, effects: Effects): ContrailView => {
  const { trail, players, events, rules, Position, Lifetime, Player } = world;
  const cornerX = new Float32Array(MOST_POINTS);
  const cornerY = new Float32Array(MOST_POINTS);
  let corners = 0;
  let closedAt = -LOOP_TICKS;
  let hasCaught = false;

  const tick = (): void => {
    let count = 0;
    for (let index = 0; index < events.count; index++) {
      if (events.type[index] === Happening.LoopCorner) {
        cornerX[count] = events.x[index];
        cornerY[count++] = events.y[index];
      } else if (events.type[index] === Happening.LoopClosed) {
        corners = count;
        smooth(cornerX, count, true);
        smooth(cornerY, count, true);
        closedAt = effects.time;
        hasCaught = Player.disarmed[players.first] > 0;
      }
    }
  };

  const addTrail = ({ line: { x, y, reach, brightness }, stroke }: Ribbons, ship: Point): void => {
    const { trailAge, trailLength } = rules.ship;
    const strength = Player.disarmed[players.first] > 0 ? 0.3 : 1;
    x[0] = ship.x;
    y[0] = ship.y;
    reach[0] = 6.5;
    brightness[0] = strength;
    let count = 1;
    let travelled = 0;
    for (let id = trail.end - 1; id >= trail.end - trail.alive; id--) {
      const across = Position.x[id] - x[count - 1];
      const down = Position.y[id] - y[count - 1];
      const step = Math.sqrt(across * across + down * down);
      if (step < LEAST_STEP) continue;
      travelled += step;
      const spent = Math.min(1, Math.max(Lifetime.age[id] / trailAge, travelled / trailLength));
      x[count] = Position.x[id];
      y[count] = Position.y[id];
      reach[count] = 6.5 - 2.5 * spent;
      brightness[count++] = strength * (1 - spent * spent);
    }
    if (count > 1) brightness[count - 1] = 0;
    smooth(x, count, false);
    smooth(y, count, false);
    stroke(count, false);
  };

  /** The ring flashes where it was drawn, and its echo bursts outward as far as it catches. */
  const addLoop = ({ line: { x, y, reach, brightness }, stroke, fill }: Ribbons): void => {
    const left = 1 - (effects.time - closedAt) / LOOP_TICKS;
    if (left <= 0) return;
    const strength = (hasCaught ? 1.6 : 0.7) * left;
    let middleX = 0;
    let middleY = 0;
    for (let index = 0; index < corners; index++) {
      middleX += cornerX[index] / corners;
      middleY += cornerY[index] / corners;
      x[index] = cornerX[index];
      y[index] = cornerY[index];
      reach[index] = 5 + 7 * left;
      brightness[index] = strength * left;
    }
    fill(corners);
    stroke(corners, true);
    for (let index = 0; index < corners; index++) {
      const across = x[index] - middleX;
      const down = y[index] - middleY;
      const push = (rules.loop.burst * (1 - left * left * left * left)) / Math.sqrt(across * across + down * down + 1);
      x[index] += across * push;
      y[index] += down * push;
      reach[index] = 6;
      brightness[index] = strength * 0.55;
    }
    stroke(corners, true);
  };

  const addWave = ({ line: { x, y, reach, brightness }, stroke }: Ribbons, ship: Point): void => {
    const { duration, waveSpeed } = rules.ship.bomb;
    const left = Player.bombing[players.first];
    if (left === 0) return;
    const radius = (duration - left) * waveSpeed * PER_TICK;
    for (let index = 0; index < WAVE_POINTS; index++) {
      x[index] = ship.x + Math.sin((index * TAU) / WAVE_POINTS) * radius;
      y[index] = ship.y + Math.cos((index * TAU) / WAVE_POINTS) * radius;
      reach[index] = Math.min(radius, 36);
      brightness[index] = Math.min(0.9, left / 20);
    }
    stroke(WAVE_POINTS, true);
  };

  const add = (ribbons: Ribbons, ship: Point): void => {
    addTrail(ribbons, ship);
    addLoop(ribbons);
    addWave(ribbons, ship);
  };

  return { tick, add };
};
