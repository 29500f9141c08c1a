/** Lays out one volley of a gun: its fan, its layers and its clusters. */
import { createDirection, fromHeading } from '../core/direction';
import { TAU, type Angle } from '../core/maths';
import type { Gun, Pattern } from '../core/rules/weapons';
import type { Ticks } from '../core/time';
import { spawnBeam } from './beams';
import { headingBetween } from './lookups';
import { NONE, type Pool } from './pool';
import { createCourse, propel, spawnEnemy, spawnProjectile } from './spawn';
import type { World } from './world';

/** A rosette of this many or more has one in its middle. */
const CENTRED_CLUSTER = 6;

/**
 * Where a volley leaves from. One is reused for every volley, because passing this many fractions
 * to a function makes garbage.
 */
export interface Muzzle {
  x: number;
  y: number;
  heading: Angle;
  hand: number;
  /** The enemy that its beams ride on, or NONE. */
  owner: number;
  /** The age that what it fires starts at. */
  age: Ticks;
}

export const createMuzzle = (): Muzzle => ({ x: 0.5, y: 0.5, heading: 0.5, hand: 1, owner: NONE, age: 0 });

/** Where one beam of a volley starts. */
const lens = createMuzzle();
const direction = createDirection();
const course = createCourse();

/** Puts the muzzle at an entity's centre. */
export const muzzleAt = (muzzle: Muzzle, { Position, Motion }: World, id: number): Muzzle => {
  muzzle.x = Position.x[id];
  muzzle.y = Position.y[id];
  muzzle.heading = 0;
  muzzle.hand = Motion.hand[id];
  return muzzle;
};

export const fireVolley = (world: World, pool: Pool, gun: Gun, muzzle: Muzzle): void => {
  const { fires, count, cluster } = gun;
  const isRing = gun.arc >= TAU;
  const gap = isRing ? TAU / count : count > 1 ? gun.arc / (count - 1) : 0;
  const middle = isRing ? 0 : (count - 1) / 2;
  const petals = cluster >= CENTRED_CLUSTER ? cluster - 1 : cluster;

  for (let place = 0; place < count; place++) {
    const offset = place - middle;
    const heading = muzzle.heading + (gun.angle + offset * gap) * muzzle.hand;
    const sideways = offset * gun.spacing * muzzle.hand;
    direction.heading = course.heading = heading;
    fromHeading(direction);
    const centreX = muzzle.x + direction.x * gun.muzzle + direction.y * sideways;
    const centreY = muzzle.y + direction.y * gun.muzzle - direction.x * sideways;
    if (fires.type === 'beam') {
      lens.x = centreX;
      lens.y = centreY;
      lens.heading = heading;
      lens.hand = muzzle.hand;
      lens.owner = muzzle.owner;
      spawnBeam(world, fires, lens);
      continue;
    }
    const pace = middle === 0 ? 1 : 1 - (gun.taper * Math.abs(offset)) / middle;

    for (let layer = 0; layer < gun.layers; layer++) {
      for (let petal = 0; petal < cluster; petal++) {
        const reach = petal < petals ? gun.clusterRadius : 0;
        direction.heading = heading + (petal * TAU) / petals;
        if (reach !== 0) fromHeading(direction);
        const x = centreX + direction.x * reach;
        const y = centreY + direction.y * reach;
        // A projectile is placed once it exists: passing it two fractions would box them.
        const id =
          fires.type === 'enemy'
            ? spawnEnemy(world, fires, x, y, muzzle.hand)
            : spawnProjectile(world, pool, fires, 0, 0, muzzle.hand);
        if (id === NONE) return;
        world.Position.x[id] = x;
        world.Position.y[id] = y;
        course.speed = (gun.speed + layer * gun.layerGain) * pace;
        propel(world, id, course);
        world.Lifetime.age[id] = muzzle.age;
        if (fires.type === 'enemy') world.Foe.launched[id] = 1;
        if (fires.type === 'projectile' || fires.faces !== 'down') world.Sprite.angle[id] = heading;
      }
    }
  }
};

const lastGasp = createMuzzle();

/** Fires one volley of each gun from an enemy's centre, as it goes. */
export const fireOnce = (world: World, id: number, guns: Pattern): void => {
  for (let index = 0; index < guns.length; index++) {
    const gun = guns[index];
    muzzleAt(lastGasp, world, id).heading = gun.aim === 'fixed' ? 0 : headingBetween(world, id, world.players.first);
    fireVolley(world, world.bullets, gun, lastGasp);
  }
};
