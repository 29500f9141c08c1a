/** Turns what a pilot saw into what it expects: circles in straight flight, each for a span of the ticks to come. */
import type { Point } from '../core/path';
import type { Ticks } from '../core/time';
import { createRay, forecastRay, type Ray } from './rays';
import type { Glance, Sighting } from './sight';
import { createCourse, follow } from './tracker';

/** A straight flight from one tick to another, counted from now. Its place is where it would be at tick 0. */
export interface Stretch {
  x: number;
  y: number;
  velocityX: number;
  velocityY: number;
  from: number;
  to: number;
}

export interface Threat extends Stretch {
  /** Centres closer than this are a hit, and a miss wider than `room` costs nothing. */
  reach: number;
  room: number;
  /** 1 for what is expected, and less for what only might be. */
  weight: number;
}

export interface Threats {
  readonly list: Threat[];
  count: number;
  readonly rays: Ray[];
  rayCount: number;
  /** What a ray's width must be widened by, on each side. */
  readonly girth: number;
}

export interface Outlook {
  readonly delay: Ticks;
  /** How far ahead it judges, and the farthest that any plan goes. */
  readonly horizon: Ticks;
  readonly range: number;
  /** The ship's own radius, plus what its hand may be off by. */
  readonly girth: number;
}

/** A bullet that has swerved may swerve again, and one that is coming to rest is about to dart or burst. */
const ROOM = { bullet: 13, swerving: 22, lurking: 48, craft: 46, ground: 60, warning: 70 } as const;
/** Units a tick. */
const LURKING_SPEED = 0.5;
/** A curve is judged as chords of this many ticks. */
const CHORD = 12;
/** Whatever curves may straighten out. */
const STRAIGHTENING_WEIGHT = 0.4;
/** The ship flies over ground units, but what they fire from close by comes too soon to see. */
const GROUND_WEIGHT = 0.08;
const WARNING_WEIGHT = 0.6;
/** A hull is judged as a grid of circles, each round a cell at most this many units across. */
const CELL = 44;

const blankThreat = (): Threat => ({
  x: 0.5,
  y: 0.5,
  velocityX: 0.5,
  velocityY: 0.5,
  from: 0.5,
  to: 0.5,
  reach: 0.5,
  room: 0.5,
  weight: 0.5,
});

/** Gives a function that brings each thing seen up to the present, and keeps those that any plan could meet. */
export const createForecast = (outlook: Outlook, ship: Point): ((glance: Glance) => Threats) => {
  const { delay, horizon, range, girth } = outlook;
  const threats: Threats = { list: [], count: 0, rays: [], rayCount: 0, girth };
  const course = createCourse();
  const draft = blankThreat();

  const addDraft = ({ halfWidth, halfHeight, radius, kind }: Sighting): void => {
    const { velocityX, velocityY, from, to, room } = draft;
    const isSolid = kind === 'bullet' || kind === 'craft';
    const columns = isSolid ? Math.ceil((2 * halfWidth) / CELL) || 1 : 1;
    const rows = isSolid ? Math.ceil((2 * halfHeight) / CELL) || 1 : 1;
    const cellX = halfWidth / columns;
    const cellY = halfHeight / rows;
    const reach = isSolid ? Math.sqrt(cellX * cellX + cellY * cellY) + radius + girth : 0;
    const middle = (from + to) / 2;
    const farthestX = range + reach + room + Math.abs(velocityX) * (to - middle);
    const farthestY = range + reach + room + Math.abs(velocityY) * (to - middle);
    for (let cell = 0; cell < columns * rows; cell++) {
      const x = draft.x + cellX * (2 * (cell % columns) + 1 - columns);
      const y = draft.y + cellY * (2 * Math.floor(cell / columns) + 1 - rows);
      if (Math.abs(x + velocityX * middle - ship.x) > farthestX) continue;
      if (Math.abs(y + velocityY * middle - ship.y) > farthestY) continue;
      const threat = (threats.list[threats.count++] ??= blankThreat());
      threat.x = x;
      threat.y = y;
      threat.velocityX = velocityX;
      threat.velocityY = velocityY;
      threat.from = from;
      threat.to = to;
      threat.reach = reach;
      threat.room = room;
      threat.weight = draft.weight;
    }
  };

  const addStraight = (thing: Sighting): void => {
    draft.x = thing.x + thing.velocityX * delay;
    draft.y = thing.y + thing.velocityY * delay;
    draft.velocityX = thing.velocityX;
    draft.velocityY = thing.velocityY;
    draft.from = 0;
    draft.to = horizon;
    addDraft(thing);
  };

  const addCurve = (thing: Sighting): void => {
    follow(thing, delay, course);
    for (let from = 0; from < horizon; from += CHORD) {
      const { x, y } = course;
      follow(course, CHORD, course);
      draft.velocityX = (course.x - x) / CHORD;
      draft.velocityY = (course.y - y) / CHORD;
      draft.x = x - draft.velocityX * from;
      draft.y = y - draft.velocityY * from;
      draft.from = from;
      draft.to = from + CHORD;
      addDraft(thing);
    }
  };

  const roomForBullet = (bullet: Sighting): number => {
    if (!bullet.hasSwerved) return ROOM.bullet;
    follow(bullet, delay + CHORD, course);
    return Math.abs(course.velocityX) + Math.abs(course.velocityY) < LURKING_SPEED ? ROOM.lurking : ROOM.swerving;
  };

  return (glance) => {
    threats.count = 0;
    for (let index = 0; index < glance.count; index++) {
      const thing = glance.things[index];
      const { kind } = thing;
      if (kind === 'coin' || kind === 'prize') continue;
      draft.room = kind === 'bullet' ? roomForBullet(thing) : ROOM[kind];
      draft.weight = kind === 'ground' ? GROUND_WEIGHT : kind === 'warning' ? WARNING_WEIGHT : 1;
      if (draft.weight === 1 && (thing.turn !== 0 || thing.gain !== 0)) {
        addCurve(thing);
        draft.weight = STRAIGHTENING_WEIGHT;
      }
      addStraight(thing);
    }
    threats.rayCount = glance.rayCount;
    for (let index = 0; index < glance.rayCount; index++) {
      forecastRay(glance.rays[index], delay, (threats.rays[index] ??= createRay(horizon)));
    }
    return threats;
  };
};
