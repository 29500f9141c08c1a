/** The game's explosions and sparkles. At size 1 they suit a craft 32 units across. */
import { TAU } from '../../core/maths';
import type { Ticks } from '../../core/time';
import { spray, type Burst } from './burst';
import type { Level } from './effects';

const FIREBALLS = ['fireball-1', 'fireball-2'];
const SHARDS = ['shard-1', 'shard-2', 'shard-3'];

const explosion = (level: Level, from: Ticks = 0): Burst => [
  spray('smoke', { level, count: 4, scale: 1.2, span: 70, speed: 1.3, spread: 0.5, from: from + 6, until: from + 14 }),
  spray('blast-ring', { level, scale: 1.5, span: 20, from }),
  spray(SHARDS, { level, count: 7, scale: 0.95, span: 54, speed: 4.2, keep: 0.94, from }),
  spray(FIREBALLS, { level, count: 3, scale: 0.72, span: 36, speed: 1.7, spread: 0.6, from, until: from + 7 }),
  spray(FIREBALLS, { level, scale: 0.9, span: 30, from }),
  spray('spark', { count: 14, span: 30, speed: 8, keep: 0.9, from }),
  spray('flash', { scale: 3, span: 10, from, isFlash: true }),
];

export const inAir: Burst = explosion('high');

export const onLand: Burst = [spray('scorch', { level: 'stains', scale: 2, span: 1400, keep: 0 }), ...explosion('low')];

export const atSea: Burst = [
  spray('spray', { level: 'low', count: 10, span: 80, speed: 2.2, spread: 0.7, until: 16 }),
  ...explosion('low'),
];

/** How long a boss burns before it goes up. */
export const BOSS_THROES: Ticks = 84;

/** Fires break out all over it, and then it goes up at once. */
export const bossDeath: Burst = [
  spray('smoke', { count: 26, scale: 0.8, span: 90, spread: 0.9, until: BOSS_THROES }),
  spray(FIREBALLS, { count: 34, scale: 0.42, span: 36, spread: 0.85, until: BOSS_THROES }),
  spray('flash', { count: 14, scale: 1.1, span: 10, spread: 0.85, until: BOSS_THROES, isFlash: true }),
  spray('spark', { count: 30, scale: 0.5, span: 40, speed: 7 }),
  spray(FIREBALLS, { count: 12, scale: 0.8, span: 60, spread: 0.8, from: BOSS_THROES - 8, until: BOSS_THROES + 8 }),
  spray(SHARDS, { count: 36, scale: 0.7, span: 90, speed: 30, keep: 0.985, spread: 0.6, from: BOSS_THROES }),
  spray('blast-ring', { scale: 4.4, span: 44, from: BOSS_THROES }),
  ...explosion('high', BOSS_THROES),
];

/** Each further length of a long boss burns, and goes up with the rest. */
export const hullFire: Burst = [
  spray(FIREBALLS, { count: 10, scale: 0.42, span: 36, spread: 0.85, until: BOSS_THROES }),
  spray('smoke', { count: 5, span: 120, spread: 0.7, from: BOSS_THROES - 20, until: BOSS_THROES }),
  spray(FIREBALLS, { count: 4, scale: 0.8, span: 60, spread: 0.8, from: BOSS_THROES - 8, until: BOSS_THROES + 8 }),
];

export const phaseEnd: Burst = [
  spray(FIREBALLS, { count: 7, scale: 0.3, span: 32, spread: 0.7, until: 24 }),
  spray('gold-ring', { scale: 3, span: 30 }),
];

export const shipDeath: Burst = [
  ...explosion('high'),
  spray('cyan-ring', { scale: 4, span: 34 }),
  spray('cyan-spark', { count: 26, scale: 1.2, span: 46, speed: 9, keep: 0.94 }),
];

export const shipStruck: Burst = [spray('pink-flare', { scale: 3.4, span: 14 })];

export const impact: Burst = [
  spray('cyan-flare', { count: 0.7, scale: 0.8, span: 9 }),
  spray('spark', { count: 0.6, scale: 0.7, span: 16, speed: 5, arc: 1.2 }),
];

export const deflection: Burst = [spray('cyan-spark', { count: 0.6, scale: 0.7, span: 12, speed: 5, arc: 1.3 })];

export const shieldBreak: Burst = [
  spray('blast-ring', { scale: 1.8, span: 18 }),
  spray('spark', { count: 18, span: 26, speed: 6, spread: 0.9 }),
];

export const graze: Burst = [spray('cyan-spark', { count: 3, scale: 0.7, span: 16, speed: 4 })];

export const bulletFade: Burst = [spray('pink-flare', { scale: 0.8, span: 14, arc: 0 })];

export const loopSpark: Burst = [spray('cyan-spark', { count: 0.7, span: 30, speed: 2.6 })];

export const glint: Burst = [spray('gold-flare', { scale: 0.8, span: 14 })];

export const reward: Burst = [
  spray('gold-ring', { scale: 1.7, span: 24 }),
  spray('gold-flare', { count: 9, scale: 0.6, span: 34, speed: 4 }),
];

/** Each bright ring that sweeps the field counts as a flash, and the bomb's wave is one already. */
export const bombFlash: Burst = [
  spray('cyan-flare', { scale: 7, span: 22, arc: 0, isFlash: true }),
  spray('cyan-spark', { count: 30, scale: 1.5, span: 44, speed: 17, keep: 0.95 }),
];

/** Each tick, from a craft that is badly hurt. */
export const smoulder: Burst = [
  spray('smoke', {
    count: 0.16,
    scale: 0.7,
    span: 50,
    speed: 1.6,
    heading: TAU / 2,
    arc: 0.4,
    keep: 0.97,
    spread: 0.5,
  }),
  spray('fireball-1', { count: 0.07, scale: 0.22, span: 22, spread: 0.5 }),
];
