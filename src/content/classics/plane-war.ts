import type { Draft } from '../../core/difficulty';
import type { Arrival, RaidRules } from '../../core/rules/classics';
import type { Enemy } from '../../core/rules/enemies';
import { seconds } from '../../core/time';
import { enemy } from '../kit/enemies';
import { gun, projectile } from '../kit/guns';
import { box } from '../kit/shapes';
import { UP } from '../ships/airframe';
import { HAIR, noPools, oneLife, plainScore, vehicle } from './common';

const WIDTH = 60;
const HEIGHT = 70;
/** The ship survives an overlap of this much on either axis. */
const MERCY = 20 + HAIR;

/** A shot's top starts 35 above the ship's. */
const cannon = gun({
  fires: projectile({ look: 'tracer', shape: box(10, 20) }),
  every: seconds(0.2),
  angle: UP,
  y: -HEIGHT / 2 - 35 + 10,
  speed: 400,
});

const falling = (share: number, kind: Draft<Enemy>): Draft<Arrival> => ({
  enemy: kind,
  share,
  speed: 400 / 3,
  life: 0,
});

export const planeWar: Draft<RaidRules> = {
  field: { width: 400, height: 630, exitMargin: 48, shelter: 0 },
  pools: { ...noPools, shots: 16, enemies: 8 },
  groundSpeed: 100 / 3,
  startX: 170 + WIDTH / 2,
  startY: 530 + HEIGHT / 2,
  ship: {
    ...vehicle('warhawk', WIDTH, HEIGHT, 300),
    shape: box(WIDTH - 2 * MERCY, HEIGHT - 2 * MERCY),
    weapons: [[cannon]],
  },
  life: oneLife,
  score: plainScore,
  powerUp: null,
  pointBlank: 0,
  arrivalEvery: seconds(1),
  arrivals: [
    falling(0.7, enemy({ name: 'scout', shape: box(40, 30), health: 3, points: 100 })),
    falling(0.3, enemy({ name: 'raider', shape: box(50, 65), health: 5, points: 300 })),
  ],
};
