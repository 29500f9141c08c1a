import type { Draft } from '../../core/difficulty';
import type { Look } from '../../core/looks';
import type { Ship } from '../../core/rules/ruleset';
import type { Gun } from '../../core/rules/weapons';
import { PER_TICK, seconds } from '../../core/time';
import { gun, projectile } from '../kit/guns';
import { box } from '../kit/shapes';
import { airframe, UP } from './airframe';

const SPEED = 1320;
const EVERY = 2;
/** Each length of the beam is fired as the last has just cleared the muzzle, so they join end to end. */
const LENGTH = SPEED * EVERY * PER_TICK;

/** `damage` is per second, to everything in its line. */
const ray = (look: Look, width: number, damage: number): Draft<Gun> =>
  gun({
    fires: projectile({ look, shape: box(width, LENGTH, 4), damage: damage * EVERY * PER_TICK, pierces: true }),
    every: EVERY,
    angle: UP,
    y: -12 - LENGTH / 2,
    speed: SPEED,
  });

/** A thin ray from each wing. `damage` is per second, of both. */
const threads = (x: number, damage: number): Draft<Gun> => ({
  ...ray('thread', 8, damage / 2),
  x,
  y: -LENGTH / 2,
  twin: true,
});

/** A narrow beam that pierces. Its bomb is a slow, close wave around a beam as wide as a gunship. */
export const lance: Draft<Ship> = {
  ...airframe,
  look: 'lance',
  weapons: [
    [ray('ray', 18, 80)],
    [ray('ray', 18, 68), threads(15, 19)],
    [ray('broad-ray', 26, 74), threads(19, 21)],
    [ray('broad-ray', 26, 70), threads(19, 17), threads(28, 17)],
    [ray('great-ray', 36, 76), threads(24, 18), threads(33, 18)],
  ],
  bomb: {
    duration: seconds(2.2),
    safety: seconds(3),
    waveSpeed: 150,
    damage: 30,
    guns: [ray('sun-ray', 84, 210)],
  },
};
