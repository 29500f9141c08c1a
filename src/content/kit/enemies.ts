/** Builders for enemies and bosses. Each fills in the fields that are left out. */
import type { Draft } from '../../core/difficulty';
import type { Pickup } from '../../core/rules/bodies';
import type { Attack, Enemy, Part, Phase } from '../../core/rules/enemies';
import { coin } from '../pickups';
import { degrees, type Sketch } from './guns';

/** It wears the look of its own name unless given another. */
export const enemy = (sketch: Sketch<Enemy, 'shape' | 'health' | 'points'> & { name: string }): Draft<Enemy> => ({
  type: 'enemy',
  look: sketch.name,
  layer: 'air',
  faces: 'down',
  turnRate: degrees(240),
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

export const phase = (sketch: Sketch<Phase, 'health' | 'timeout' | 'bonus' | 'path' | 'attacks'>): Draft<Phase> => ({
  sheds: [],
  ...sketch,
});

export const attack = (sketch: Sketch<Attack, 'name' | 'duration'>): Draft<Attack> => ({
  guns: [],
  partGuns: {},
  ...sketch,
});

export const part = (name: string, kind: Draft<Enemy>, x: number, y: number): Draft<Part> => ({
  name,
  enemy: kind,
  x,
  y,
});

/** The same part on both sides. The left one fires the mirror image of the right one's pattern. */
export const pair = (name: string, kind: Draft<Enemy>, x: number, y: number): Draft<Part>[] => [
  part(name, kind, -x, y),
  part(name, kind, x, y),
];

export const coins = (count: number): Pickup[] => Array.from({ length: count }, () => coin);
