/** Builders for enemies and bosses. Each fills in the fields that are left out. */
import type { Draft } from '../../core/difficulty';
import { cos, sin, TAU } from '../../core/maths';
import type { Pickup } from '../../core/rules/bodies';
import type { Attack, Enemy, Fuse, Part, Phase } from '../../core/rules/enemies';
import { seconds } from '../../core/time';
import { coin } from '../pickups';
import { degrees, type Sketch } from './guns';

/** It wears the look of its own name unless given another. */
export const enemy = (sketch: Sketch<Enemy, 'shape' | 'health' | 'points'> & { name: string }): Draft<Enemy> => ({
  type: 'enemy',
  look: sketch.name,
  layer: 'air',
  faces: 'down',
  turnRate: degrees(240),
  hull: false,
  fuse: null,
  shield: 0,
  drops: [],
  guns: [],
  partingGuns: [],
  motion: [],
  parts: [],
  phases: [],
  ...sketch,
});

export const boss = (sketch: Sketch<Enemy, 'shape' | 'points' | 'phases'> & { name: string }): Draft<Enemy> =>
  enemy({ health: 1, ...sketch });

type PhaseBasics = 'timeout' | 'bonus' | 'path' | 'attacks';

/** It needs either health of its own or parts to break. */
export const phase = (
  sketch: Sketch<Phase, PhaseBasics | 'health'> | Sketch<Phase, PhaseBasics | 'targets'>,
): Draft<Phase> => ({
  health: 0,
  targets: [],
  opens: [],
  body: null,
  sheds: [],
  ...sketch,
});

export const attack = (sketch: Sketch<Attack, 'name' | 'duration'>): Draft<Attack> => ({
  guns: [],
  partGuns: {},
  path: null,
  wind: 0,
  ...sketch,
});

export const part = (name: string, kind: Draft<Enemy>, x: number, y: number): Draft<Part> => ({
  name,
  enemy: kind,
  x,
  y,
  angle: 0,
  hand: Math.sign(x),
});

/** The same part on both sides. The left one fires the mirror image of the right one's pattern. */
export const pair = (name: string, kind: Draft<Enemy>, x: number, y: number): Draft<Part>[] => [
  part(name, kind, -x, y),
  part(name, kind, x, y),
];

/** The same part `count` times round a circle, the first straight below. Those that face their carrier face outward. */
export const around = (name: string, kind: Draft<Enemy>, count: number, radius: number, first = 0): Draft<Part>[] =>
  Array.from({ length: count }, (_, index) => {
    const angle = first + (index * TAU) / count;
    return { ...part(name, kind, sin(angle) * radius, cos(angle) * radius), angle, hand: 0 };
  });

export const fuse = (sketch: Partial<Draft<Fuse>>): Draft<Fuse> => ({
  range: 0,
  timer: 0,
  delay: seconds(1.4),
  look: null,
  guns: [],
  worth: 3,
  ...sketch,
});

export const coins = (count: number): Pickup[] => Array.from({ length: count }, () => coin);
