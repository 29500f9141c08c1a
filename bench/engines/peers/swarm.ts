/**
 * The peers' simulation, written for this scene alone and as lean as it allows: typed arrays, replacement in
 * place, one pass that both moves and tests, and a grid for the enemies. No peer's own physics is used.
 */
import { closestApproachSquared } from '../../../src/core/maths';
import * as plan from '../scene';

const { births, bornIn, nextBirth, BIRTH, ENEMIES, FIELD, LIFE, PARTICLE_KEEP, RADIUS, SHIP, SHOTS } = plan;

/** The things of one kind, each laid out as a birth is. A particle has its opacity in place of an angle. */
export interface Flock {
  readonly count: number;
  readonly values: Float32Array;
  next: number;
}

export interface Swarm {
  /** Enemies, shots, the ship and bullets. */
  readonly turned: readonly Flock[];
  readonly particles: Flock;
  /** Gives the count of pairs that touched. */
  readonly step: () => number;
}

const CELL = 36;
/** Cells of margin round the field. */
const MARGIN = 3;
const COLUMNS = FIELD.width / CELL + MARGIN * 2;
const ROWS = Math.ceil(FIELD.height / CELL) + MARGIN * 2;
/** Further than this on either axis, two things cannot have touched in the last frame. */
const BULLET_REACH = 7;
const SHOT_REACH = CELL / 2;

/** Until they are born, they wait in the margin, where they touch nothing. */
const createFlock = (count: number, x: number, y: number): Flock => {
  const values = Float32Array.from({ length: count * BIRTH }, (_, index) => [x, y, 0, 0, 0][index % BIRTH]);
  return { count, values, next: 0 };
};

const renew = (flock: Flock, frame: number, isParticle: boolean): void => {
  const { count, values } = flock;
  for (let left = bornIn(frame, count); left > 0; left--) {
    const birth = nextBirth();
    for (let field = 0; field < BIRTH; field++) values[flock.next + field] = births[birth + field];
    if (isParticle) values[flock.next + 4] = 1;
    flock.next = (flock.next + BIRTH) % values.length;
  }
};

const touches = (x: number, y: number, dx: number, dy: number, radius: number): number =>
  Number(closestApproachSquared(x - dx, y - dy, dx, dy) <= radius * radius);

const moveBullets = (values: Float32Array): number => {
  let hits = 0;
  for (let at = 0; at < values.length; at += BIRTH) {
    const x = (values[at] += values[at + 2]) - SHIP.x;
    const y = (values[at + 1] += values[at + 3]) - SHIP.y;
    if (Math.abs(y) > BULLET_REACH || Math.abs(x) > BULLET_REACH) continue;
    hits += touches(x, y, values[at + 2], values[at + 3], RADIUS.bullet + RADIUS.ship);
  }
  return hits;
};

const moveParticles = (values: Float32Array): void => {
  for (let at = 0; at < values.length; at += BIRTH) {
    values[at] += values[at + 2] *= PARTICLE_KEEP;
    values[at + 1] += values[at + 3] *= PARTICLE_KEEP;
    values[at + 4] -= 1 / (LIFE + 1);
  }
};

/** Each cell's first enemy, and each enemy's next; -1 ends a list. */
const heads = new Int32Array(COLUMNS * ROWS);
const links = new Int32Array(ENEMIES * BIRTH);
const cellOf = (x: number, y: number): number => ((y / CELL + MARGIN) | 0) * COLUMNS + ((x / CELL + MARGIN) | 0);

const moveEnemies = (values: Float32Array): void => {
  heads.fill(-1);
  for (let at = 0; at < values.length; at += BIRTH) {
    const cell = cellOf((values[at] += values[at + 2]), (values[at + 1] += values[at + 3]));
    links[at] = heads[cell];
    heads[cell] = at;
  }
};

const moveShots = (shots: Float32Array, enemies: Float32Array): number => {
  let hits = 0;
  for (let at = 0; at < shots.length; at += BIRTH) {
    const x = (shots[at] += shots[at + 2]);
    const y = (shots[at + 1] += shots[at + 3]);
    const corner = cellOf(x - SHOT_REACH, y - SHOT_REACH);
    for (let near = 0; near < 4; near++) {
      for (let foe = heads[corner + (near & 1) + (near >> 1) * COLUMNS]; foe >= 0; foe = links[foe]) {
        const apartX = x - enemies[foe];
        const apartY = y - enemies[foe + 1];
        if (Math.abs(apartX) > SHOT_REACH || Math.abs(apartY) > SHOT_REACH) continue;
        const dx = shots[at + 2] - enemies[foe + 2];
        hits += touches(apartX, apartY, dx, shots[at + 3] - enemies[foe + 3], RADIUS.shot + RADIUS.enemy);
      }
    }
  }
  return hits;
};

export const createSwarm = (): Swarm => {
  const bullets = createFlock(plan.bulletCount(), -2 * CELL, 0);
  const shots = createFlock(SHOTS, -2 * CELL, 0);
  const enemies = createFlock(ENEMIES, -2 * CELL, FIELD.height);
  const particles = createFlock(bullets.count / plan.BULLETS_PER_PARTICLE, -2 * CELL, 0);
  let frame = 0;

  const step = (): number => {
    renew(bullets, frame, false);
    renew(shots, frame, false);
    renew(enemies, frame, false);
    renew(particles, frame, true);
    frame = (frame + 1) % LIFE;
    moveParticles(particles.values);
    moveEnemies(enemies.values);
    return moveBullets(bullets.values) + moveShots(shots.values, enemies.values);
  };
  return { turned: [enemies, shots, createFlock(1, SHIP.x, SHIP.y), bullets], particles, step };
};

export const SPRITE_SIZE = 16;

/** The one picture that the peers draw everything with. */
export const paintSprite = (): HTMLCanvasElement => {
  const canvas = Object.assign(document.createElement('canvas'), { width: SPRITE_SIZE, height: SPRITE_SIZE });
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  context.fillStyle = 'violet';
  context.ellipse(SPRITE_SIZE / 2, SPRITE_SIZE / 2, SPRITE_SIZE / 5, SPRITE_SIZE / 2, 0, 0, Math.PI * 2);
  context.fill();
  return canvas;
};
