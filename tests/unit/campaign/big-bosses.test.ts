import { describe, expect, it } from 'vitest';
import { pellet, steered } from '../../../src/content/bullets';
import { beam, projector, searchlight } from '../../../src/content/kit/beams';
import { around, attack, boss, part, phase } from '../../../src/content/kit/enemies';
import { degrees, gun, leg } from '../../../src/content/kit/guns';
import { encircle, path, station } from '../../../src/content/kit/paths';
import { single } from '../../../src/content/kit/sections';
import { box, circle } from '../../../src/content/kit/shapes';
import { Happening } from '../../../src/core/events';
import { lookId } from '../../../src/core/looks';
import { bossHealthLeft, findBoss } from '../../../src/world/lookups';
import { drone, living, openRange } from './range';

const basics = { timeout: 900, bonus: 500, path: station(150), attacks: [attack({ name: 'idle', duration: 60 })] };
const entrance = path([0, 0, 140], [0.5, 0, 150]);
const fight = (sketch: Partial<Parameters<typeof boss>[0]>, ship?: 'swift') => {
  const kind = boss({ shape: circle(20), points: 1000, phases: [], ...sketch, name: 'boss' });
  return openRange([single(0, kind, 180, entrance)], ship);
};

describe('a train', () => {
  const car = drone({ layer: 'land', health: 200 });
  const train = {
    layer: 'land',
    shape: box(40, 900),
    // The car that is fought first is the farther one, so shots must pass over the nearer.
    parts: [part('far', car, 0, 60), part('near', car, 0, 160)],
    phases: [phase({ ...basics, targets: ['far'] }), phase({ ...basics, targets: ['near'] })],
  } as const;

  it('holds station, and is fought car by car', () => {
    const { world, playUntil, seen } = fight(train, 'swift');
    const [engine, far, near] = [0, 1, 2].map((index) => world.enemies.first + index);
    playUntil(() => world.Health.full[far] > 0 && world.Health.points[far] <= 100);
    expect(bossHealthLeft(world, engine)).toBeCloseTo(0.5, 1);
    playUntil(() => seen(Happening.PhaseEnded).length === 1);
    expect([world.Health.points[near], bossHealthLeft(world, engine), world.Position.y[engine]]).toEqual([200, 1, 150]);
    playUntil(() => findBoss(world) === 0);
    expect(seen(Happening.PhaseEnded).map(({ value }) => value)).toEqual([500, 500]);
    expect(seen(Happening.BossDown)).toHaveLength(1);
  });

  it('loses each car at its timeout, for no bonus', () => {
    const { world, playUntil, seen } = fight(train);
    playUntil(() => seen(Happening.PhaseEnded).length === 1);
    expect(world.enemies.alive).toBe(2);
    playUntil(() => world.enemies.alive === 0);
    expect(seen(Happening.PhaseEnded).map(({ value }) => value)).toEqual([0, 0]);
  });
});

it('a ring turns its parts past the guns, and then bares its core', () => {
  const core = { look: 'core', shape: circle(30) };
  const { world, playUntil, seen } = fight(
    {
      shape: circle(100),
      faces: 'spin',
      turnRate: degrees(40),
      parts: around('pod', drone({ faces: 'carrier', health: 30 }), 6, 90),
      phases: [phase({ ...basics, targets: ['pod'] }), phase({ ...basics, health: 100, body: core })],
    },
    'swift',
  );
  const { enemies, Position, Sprite } = world;
  const ring = enemies.first;
  playUntil(() => world.progress.tick === 20);
  const pod = ring + 2;
  expect(Sprite.angle[pod]).toBeCloseTo(Math.atan2(Position.x[pod] - 180, Position.y[pod] - Position.y[ring]));
  playUntil(() => seen(Happening.PhaseEnded).length === 1);
  expect(seen(Happening.PartBroken)).toHaveLength(6);
  expect([Sprite.look[ring], world.Collider.radius[ring]]).toEqual([lookId('core'), 30]);
  playUntil(() => enemies.alive === 0);
  expect(seen(Happening.PhaseEnded).map(({ value }) => value)).toEqual([500, 500]);
});

it('what a boss has launched or lit ends with its phase, and its wind and lights with their attack', () => {
  const guns = [gun({ fires: drone(), every: 20, speed: 10 }), projector({ fires: beam({ life: 900, length: 9 }) })];
  const attacks = [
    attack({ name: 'search', duration: 60, guns: [searchlight()], wind: degrees(10) }),
    attack({ name: 'launch', duration: 600, guns }),
  ];
  const { world, play, playUntil } = fight({
    phases: [phase({ ...basics, health: 10, attacks }), phase({ ...basics, health: 10 })],
  });
  play(80);
  expect([world.beams.alive, world.progress.wind]).toEqual([1, degrees(10)]);
  play(60);
  expect([world.beams.alive, world.progress.wind, world.enemies.alive]).toEqual([1, 0, 4]);
  playUntil(() => world.Boss.phase[world.enemies.first] === 2);
  expect([world.beams.alive, world.enemies.alive]).toEqual([0, 1]);
});

it('a rival circles where the ship was, lays bullets that close in together, and flies home', () => {
  const closing = steered(pellet, leg({ from: 170, speed: 60, acceleration: 600 }));
  const noose = attack({
    name: 'noose',
    duration: 260,
    path: encircle(110, 2),
    guns: [
      gun({ fires: closing, aim: 'anchor', inStep: true, start: 72, every: 10, volleys: 12, bursts: 1, speed: 0 }),
    ],
  });
  const attacks = [noose, attack({ name: 'rest', duration: 600 })];
  const { world, play, moveTo } = fight({ phases: [phase({ ...basics, health: 10, attacks })] });
  const { Position, enemies } = world;
  const expectRing = (radius: number) => {
    const misses = living(world, world.bullets).map(
      (id) => Math.hypot(Position.x[id] - 150, Position.y[id] - 450) - radius,
    );
    expect(misses).toHaveLength(12);
    expect(Math.max(...misses.map(Math.abs))).toBeLessThan(4);
  };
  moveTo(150, 450);
  play(40);
  moveTo(160, 440);
  play(220);
  expectRing(110);
  play(65);
  expectRing(60);
  play(40);
  expect([Position.x[enemies.first], Position.y[enemies.first]]).toEqual([180, 150]);
});
