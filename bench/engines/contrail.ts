/** The scene as a mode of the game: its world, its systems, its effects and its renderer. */
import { ageing } from '../../systems/ageing';
import { collision } from '../../systems/collision';
import { guidance } from '../../systems/guidance';
import { leaving } from '../../systems/leaving';
import { movement } from '../../systems/movement';
import { reaping } from '../../systems/reaping';
import { enemy } from '../../src/content/kit/enemies';
import { projectile } from '../../src/content/kit/guns';
import { circle } from '../../src/content/kit/shapes';
import { settle } from '../../src/core/difficulty';
import { lookId } from '../../src/core/looks';
import type { Enemy } from '../../src/core/rules/enemies';
import type { Vehicle } from '../../src/core/rules/ruleset';
import type { Projectile } from '../../src/core/rules/weapons';
import { animate, createEffects, EFFECT_SIZES } from '../../src/view/effects/effects';
import { layOut } from '../../src/view/layout';
import { createRenderer, type Scene } from '../../src/view/renderer';
import { NEAR_FIELD } from '../../src/view/sprites';
import { spawn } from '../../src/world/pool';
import type { Space } from '../../src/world/space';
import { spawnEnemy, spawnPlayer, spawnProjectile } from '../../src/world/spawn';
import { createGameWorld } from '../../src/world/world';
import * as plan from './scene';

const { births, bornIn, nextBirth, ENEMIES, FIELD, LIFE, RADIUS, SHIP, SHOTS } = plan;
const bulletCount = plan.bulletCount();
const particleCount = bulletCount / plan.BULLETS_PER_PARTICLE;

const missile = (look: string, radius: number): Projectile =>
  settle<Projectile>(projectile({ look, shape: circle(radius), life: LIFE }), 'normal');
const bullet = missile('needle', RADIUS.bullet);
const shot = missile('barb', RADIUS.shot);
const target = enemy({ name: 'orb', shape: circle(RADIUS.enemy), health: 1, points: 0, layer: 'land' });
const foe = settle<Enemy>(target, 'normal');
const ship: Vehicle = { look: 'swift', shape: circle(RADIUS.ship), insetX: 0, insetY: 0, keySpeed: 0, grazeRange: 0 };
const spark = lookId('pellet');

const unused = { pickups: 0, trail: 0, beams: 0, warnings: 0, balls: 0 };
const pools = { ...unused, players: 1, bullets: bulletCount, shots: SHOTS, enemies: ENEMIES };
const world = createGameWorld({ field: { ...FIELD, exitMargin: 48, shelter: 0 }, pools, kinds: [foe, ship] }, 0);
const effects = createEffects({ ...EFFECT_SIZES, high: particleCount });
spawnPlayer(world, ship, SHIP.x, SHIP.y);

/** The scene needs four systems. The campaign passes over every bullet with two more, which find nothing to do here. */
const isCampaign = new URLSearchParams(location.search).has('campaign');
const list = isCampaign ? [guidance, movement, collision, leaving, ageing] : [movement, collision, ageing];
const systems = [...list, reaping].map((system) => system(world));

const launch = ({ Position, Velocity, Sprite, Lifetime }: Space, id: number): void => {
  const birth = nextBirth();
  Position.x[id] = births[birth];
  Position.y[id] = births[birth + 1];
  Velocity.x[id] = births[birth + 2];
  Velocity.y[id] = births[birth + 3];
  Sprite.angle[id] = births[birth + 4];
  Lifetime.span[id] = LIFE;
};

const spawnWave = (frame: number): void => {
  const { bullets, shots } = world;
  for (let left = bornIn(frame, bulletCount); left > 0; left--) {
    launch(world, spawnProjectile(world, bullets, bullet, 0, 0, 1));
  }
  for (let left = bornIn(frame, SHOTS); left > 0; left--) launch(world, spawnProjectile(world, shots, shot, 0, 0, 1));
  for (let left = bornIn(frame, ENEMIES); left > 0; left--) launch(world, spawnEnemy(world, foe, 0, 0, 1));
  for (let left = bornIn(frame, particleCount); left > 0; left--) {
    const id = spawn(effects, effects.high);
    launch(effects, id);
    effects.Sprite.look[id] = spark;
    effects.Sprite.scale[id] = 1;
    effects.Drag.keep[id] = plan.PARTICLE_KEEP;
  }
};

const layers = [world.enemies, world.shots, world.players, world.bullets];
const scene: Scene = {
  field: FIELD,
  effects,
  lead: { x: 0, y: 0 },
  tick: animate(effects),
  cut: () => {},
  prepare: ({ atlas, sprites }, camera) => {
    atlas.load(['common'], camera.density);
    sprites.reserve(world, effects);
  },
  draw: ({ sprites }, camera) => {
    let queued = sprites.queuePool(effects.high, NEAR_FIELD);
    for (let index = 0; index < layers.length; index++) {
      queued = sprites.queuePool(layers[index], NEAR_FIELD);
    }
    sprites.upload(camera);
    sprites.draw(0, queued);
  },
};

const canvas = document.body.appendChild(document.createElement('canvas'));
let frames = 0;

const frame = (): number => {
  spawnWave(frames++ % LIFE);
  for (let index = 0; index < systems.length; index++) systems[index]();
  scene.tick(true);
  renderer?.draw(scene, 0.5);
  return world.contacts.count;
};

const onStale = (): void => {
  if (renderer?.isReady()) plan.enter({ frame, gl: canvas.getContext('webgl2') as WebGL2RenderingContext });
};
const renderer = createRenderer(canvas, { onStale, onLost: () => {} });
renderer?.resize(layOut({ ...FIELD, insetTop: 0, insetBottom: 0, pixelRatio: 1 }, FIELD));
renderer?.draw(scene, 0);
