import type { Draft } from '../../core/difficulty';
import type { Pickup } from '../../core/rules/bodies';
import type { ThunderRules } from '../../core/rules/classics';
import { seconds } from '../../core/time';
import { enemy } from '../kit/enemies';
import { gun, projectile } from '../kit/guns';
import { box, circle } from '../kit/shapes';
import { UP } from '../ships/airframe';
import { HAIR, noPools, oneLife, plainScore, vehicle } from './common';

const WIDTH = 50;
const HEIGHT = 54;
/** How long a shot takes to reach the top, and an enemy to cross the field. */
const CROSSING = seconds(3);

/** A shot's top starts 54 above the ship's. Easing moves it, so it has no speed of its own. */
const launcher = gun({
  fires: projectile({ look: 'thunderbolt', shape: box(10, 44), pierces: true, life: CROSSING }),
  every: seconds(0.5),
  angle: UP,
  y: -HEIGHT / 2 - 54 + 22,
  speed: 0,
});

const coin: Pickup = {
  look: 'doubloon',
  shape: circle(10),
  gives: 'points',
  points: 1,
  fallSpeed: 100,
  magnetRange: 0,
};

const bandit = enemy({ name: 'bandit', shape: box(WIDTH, HEIGHT), health: 1, points: 0, drops: [coin] });

export const thunder: Draft<ThunderRules> = {
  field: { width: 500, height: 400, exitMargin: 54, shelter: 0 },
  pools: { ...noPools, shots: 8, enemies: 4, pickups: 8 },
  groundSpeed: 40,
  startX: 250,
  startY: 400 - HEIGHT / 2,
  ship: {
    ...vehicle('thunderer', WIDTH, HEIGHT, 150),
    shape: box(WIDTH - 2 * HAIR, HEIGHT - 2 * HAIR),
    keyTap: { step: 5, delay: seconds(0.25) },
    weapons: [[launcher]],
  },
  life: { ...oneLife, lives: 3, safety: seconds(2) },
  score: plainScore,
  powerUp: null,
  pointBlank: 0,
  arrivalEvery: seconds(1),
  arrivals: [{ enemy: bandit, share: 1, speed: 0, life: CROSSING }],
  exitY: 454 + HEIGHT / 2,
};
