import type { Draft } from '../../core/difficulty';
import type { CannonRuleset } from '../../core/rules/classics';
import { seconds } from '../../core/time';
import type { Tinker } from '../../core/tinker';
import { enemy } from '../kit/enemies';
import { gun, projectile } from '../kit/guns';
import { box, circle } from '../kit/shapes';
import { UP } from '../ships/airframe';
import { noPools, oneLife, plainScore, vehicle } from './common';

export const stock: Tinker = { speed: 320, interval: 250, shotSpeed: 520, shotSize: 4, enemies: 2 };

/** Shots hit with their centres, whatever size they are drawn. */
const CENTRE = circle(0);

const barrel = gun({
  fires: projectile({ look: 'cannonball', shape: CENTRE }),
  angle: UP,
  y: -28,
  speed: stock.shotSpeed,
});
const dropper = gun({ fires: projectile({ look: 'plumb', shape: CENTRE }), bursts: 1, y: 25, speed: 230 });

export const cannon: Draft<CannonRuleset> = {
  field: { width: 360, height: 640, exitMargin: 48, shelter: 0 },
  // Room for Tinker's slowest shots at its shortest interval, and for its most enemies.
  pools: { ...noPools, shots: 112, enemies: 12, bullets: 48 },
  groundSpeed: 0,
  startX: 180,
  startY: 580,
  ship: { ...vehicle('cannon', 50, 56, stock.speed), rail: 'x', jumps: true, weapons: [[barrel]] },
  life: oneLife,
  score: plainScore,
  powerUp: null,
  pointBlank: 0,
  stock,
  enemy: enemy({ name: 'invader', shape: box(54, 50), health: 1, points: 1, guns: [dropper] }),
  invaders: [
    { x: 108, y: 60, speed: 60, firstShot: [seconds(0.8), seconds(2)] },
    { x: 252, y: 60, speed: -50, firstShot: [seconds(1.2), seconds(2.5)] },
  ],
  reserve: { y: 120, speed: 40, firstShot: [seconds(1), seconds(2)] },
  reservesPerRow: 5,
  rowGap: 60,
  sinkSpeed: 14,
  turnRate: 0.4,
  reload: [seconds(0.8), seconds(2.8)],
  shrapnel: {
    count: 30,
    speed: [40, 220],
    life: [seconds(0.3), seconds(0.8)],
    enemyLooks: ['orange-ember', 'yellow-ember', 'deep-orange-ember'],
    cannonLooks: ['red-ember'],
  },
};
