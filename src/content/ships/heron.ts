import type { Draft } from '../../core/difficulty';
import type { Look } from '../../core/looks';
import type { Ship } from '../../core/rules/ruleset';
import type { Gun, Projectile } from '../../core/rules/weapons';
import { seconds } from '../../core/time';
import { degrees, gun, leg, projectile, ring } from '../kit/guns';
import { box, circle } from '../kit/shapes';
import { airframe, UP } from './airframe';

/** `damage` is of the whole volley, ten times a second. */
const quills = (count: number, damage: number): Draft<Gun> =>
  gun({
    fires: projectile({ look: 'quill', shape: box(10, 20, 5), damage: damage / count }),
    every: 6,
    angle: UP,
    count,
    spacing: 8,
    y: -14,
    speed: 760,
  });

/** It drifts clear of the wing, lights, and chases the nearest enemy. Its life ends one that is left circling. */
const seeker = (look: Look, damage: number): Draft<Projectile> =>
  projectile({
    look,
    shape: circle(7),
    damage,
    life: seconds(2),
    motion: [
      leg({ from: 6, speed: 560, acceleration: 900, homing: degrees(300) }),
      leg({ from: 30, speed: 560, acceleration: 900, homing: degrees(620) }),
    ],
  });

/** `damage` is of both wings' volleys, three times a second. */
const missiles = (look: Look, count: number, damage: number): Draft<Gun> =>
  gun({
    fires: seeker(look, damage / count / 2),
    start: 3,
    every: 20,
    angle: UP - degrees(14 + count * 7),
    count,
    arc: degrees((count - 1) * 16),
    x: 14,
    twin: true,
    speed: 220,
  });

/** Missiles that find their own mark, and a longer contrail. Its bomb is one quick flash, and then a flock of missiles. */
export const heron: Draft<Ship> = {
  ...airframe,
  look: 'heron',
  trailAge: seconds(3),
  trailLength: 900,
  weapons: [
    [quills(1, 4.6), missiles('seeker', 1, 10)],
    [quills(2, 5), missiles('seeker', 1, 11.5)],
    [quills(2, 5.4), missiles('seeker', 2, 13)],
    [quills(3, 5.8), missiles('great-seeker', 2, 15)],
    [quills(3, 6.2), missiles('great-seeker', 3, 17)],
  ],
  bomb: {
    duration: seconds(1.2),
    safety: seconds(2.5),
    waveSpeed: 2400,
    damage: 25,
    guns: [ring({ fires: seeker('great-seeker', 4), every: 8, count: 9, spin: degrees(17), muzzle: 14, speed: 260 })],
  },
};
