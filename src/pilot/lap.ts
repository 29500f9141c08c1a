/** Going for a loop: finds the circle through the ship that is safe to fly and will hold the most bullets as it closes. */
import { cos, sin, TAU, type Angle } from '../core/maths';
import type { Point } from '../core/path';
import type { FlightRules } from '../core/rules/ruleset';
import { addDanger, createTrial, HIT_COST } from './danger';
import type { Move } from './dodge';
import type { Glance } from './sight';
import type { Outlook, Threats } from './threats';

interface Circle extends Point {
  radius: number;
  /** The heading from its centre to the ship, and what a tick adds to that. */
  angle: Angle;
  spin: Angle;
  ticksLeft: number;
}

export interface Laps {
  /** Call once a plan. Begins a lap that is worth it, or gives up one that has turned deadly. Returns whether one is on. */
  readonly plan: (glance: Glance, threats: Threats) => boolean;
  /** Call once a tick. Writes the lap's next point, if one is on. */
  readonly advance: (next: Move) => void;
}

const RADII = [32, 46, 62, 80];
export const LAP_RANGE = 160;
export const LAP_HORIZON = 60;

const DIRECTIONS = 12;
const HEADINGS = Array.from({ length: DIRECTIONS }, (_, index) => (index * TAU) / DIRECTIONS);
/** The loop snaps shut before the ship has flown this much of a turn. */
const LAP_ANGLE = TAU * 0.92;
/** It laps at this share of its top speed, which leaves some to make up its errors. */
const PACE = 0.92;
const CHORDS = 14;
/** A catch disarms the contrail, so a smaller one is not worth the better one that it might cost. */
const LEAST_CATCH = 8;
/** In bullets, for each unit of radius: a small loop is over sooner. */
const RADIUS_COST = 0.04;
const MOST_DANGER_TO_BEGIN = 350;
const MOST_DANGER_TO_GO_ON = HIT_COST / 4;
const FADE = 1 / 30;

const createCircle = (): Circle => ({ x: 0.5, y: 0.5, radius: 0.5, angle: 0.5, spin: 0.5, ticksLeft: 0 });

export const createLaps = (rules: FlightRules, { delay }: Outlook, stride: number, ship: Point): Laps => {
  const { width, height } = rules.field;
  const { insetX, insetY } = rules.ship;
  const trial = createTrial();
  let lap = createCircle();
  let draft = createCircle();
  /** Until it can see what its last lap did to its contrail. */
  let unsure = 0;

  const isSafe = (circle: Circle, threats: Threats, mostDanger: number): boolean => {
    let { x, y } = ship;
    trial.cost = 0;
    trial.limit = mostDanger;
    trial.fade = FADE;
    trial.to = 0;
    for (let chord = 1; chord <= CHORDS && trial.cost < mostDanger; chord++) {
      trial.from = trial.to;
      trial.to = (circle.ticksLeft * chord) / CHORDS;
      const nextX = circle.x + sin(circle.angle + circle.spin * trial.to) * circle.radius;
      const nextY = circle.y + cos(circle.angle + circle.spin * trial.to) * circle.radius;
      trial.velocityX = (nextX - x) / (trial.to - trial.from);
      trial.velocityY = (nextY - y) / (trial.to - trial.from);
      trial.x = x - trial.velocityX * trial.from;
      trial.y = y - trial.velocityY * trial.from;
      addDanger(trial, threats);
      x = nextX;
      y = nextY;
    }
    return trial.cost < mostDanger;
  };

  const catchOf = ({ x, y, radius, ticksLeft }: Circle, { things, count }: Glance): number => {
    const reach = radius + rules.loop.burst;
    let caught = 0;
    for (let index = 0; index < count; index++) {
      const thing = things[index];
      const dx = thing.x + thing.velocityX * (delay + ticksLeft) - x;
      const dy = thing.y + thing.velocityY * (delay + ticksLeft) - y;
      if (dx * dx + dy * dy < reach * reach) caught += thing.worth;
    }
    return caught;
  };

  const begin = (glance: Glance, threats: Threats): void => {
    let best = 0;
    for (let size = 0; size < RADII.length; size++) {
      const radius = RADII[size];
      const ticks = Math.ceil((LAP_ANGLE * radius) / (stride * PACE));
      if (glance.disarmed - delay > ticks * PACE - 2) continue;
      for (let direction = 0; direction < DIRECTIONS; direction++) {
        draft.radius = radius;
        draft.ticksLeft = ticks;
        draft.angle = HEADINGS[direction];
        draft.x = ship.x - sin(draft.angle) * radius;
        draft.y = ship.y - cos(draft.angle) * radius;
        if (Math.abs(draft.x - width / 2) + radius > width / 2 - insetX) continue;
        if (Math.abs(draft.y - height / 2) + radius > height / 2 - insetY) continue;
        const caught = catchOf(draft, glance);
        const worth = caught - radius * RADIUS_COST;
        if (caught < LEAST_CATCH || worth <= best) continue;
        draft.spin = LAP_ANGLE / ticks;
        if (!isSafe(draft, threats, MOST_DANGER_TO_BEGIN)) {
          draft.spin = -draft.spin;
          if (!isSafe(draft, threats, MOST_DANGER_TO_BEGIN)) continue;
        }
        best = worth;
        const spare = lap;
        lap = draft;
        draft = spare;
      }
    }
  };

  return {
    plan: (glance, threats) => {
      if (lap.ticksLeft === 0 && unsure === 0) begin(glance, threats);
      else if (lap.ticksLeft > 0 && !isSafe(lap, threats, MOST_DANGER_TO_GO_ON)) lap.ticksLeft = 0;
      return lap.ticksLeft > 0;
    },
    advance: (next) => {
      if (lap.ticksLeft === 0) {
        if (unsure > 0) unsure--;
        return;
      }
      if (--lap.ticksLeft === 0) unsure = delay;
      lap.angle += lap.spin;
      next.stride = stride;
      next.x = lap.x + sin(lap.angle) * lap.radius;
      next.y = lap.y + cos(lap.angle) * lap.radius;
    },
  };
};
