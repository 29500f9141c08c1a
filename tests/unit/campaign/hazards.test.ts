import { describe, expect, it } from 'vitest';
import { pellet, steered } from '../../../src/content/bullets';
import { coins, fuse } from '../../../src/content/kit/enemies';
import { degrees, gun, leg, ring } from '../../../src/content/kit/guns';
import { ABOVE, path, station, straight } from '../../../src/content/kit/paths';
import { BELOW, gust, LEFT, RIGHT, single } from '../../../src/content/kit/sections';
import { Happening } from '../../../src/core/events';
import { lookId } from '../../../src/core/looks';
import { reachesField } from '../../../src/world/lookups';
import { drone, living, openRange } from './range';

describe('wind', () => {
  it.each([1, -1])('bends a bullet downwind (%i) at its own speed, and dies away', (side) => {
    const shooter = drone({ guns: [gun({ fires: pellet, start: 60, bursts: 1, speed: 60 })] });
    const { world, play } = openRange([gust(0, degrees(15) * side), gust(3, 0), single(0, shooter, 180, station(50))]);
    play(180);
    const { x, y } = world.Velocity;
    const bullet = world.bullets.first;
    expect(Math.atan2(x[bullet], y[bullet]) * side).toBeCloseTo(degrees(28.5), 1);
    expect(Math.hypot(x[bullet], y[bullet])).toBeCloseTo(1);
    play(60);
    expect(world.progress.wind).toBe(0);
  });
});

it('bullets fired in step freeze together, and change their look', () => {
  const freezing = steered(pellet, leg({ from: 50, look: 'ice', acceleration: 6000 }));
  const guns = [gun({ fires: freezing, every: 10, volleys: 4, bursts: 1, inStep: true, speed: 100 })];
  const { world, play } = openRange([single(0, drone({ guns }), 60, station(50))]);
  const states = () => living(world, world.bullets).map((id) => [world.Sprite.look[id], world.Motion.speed[id]]);
  play(51);
  expect(states()).toEqual(Array(4).fill([lookId('pellet'), 100]));
  play(1);
  expect(states()).toEqual(Array(4).fill([lookId('ice'), 0]));
});

describe('a mine', () => {
  const burst = [ring({ fires: pellet, count: 8, speed: 40 })];
  const mine = drone({ health: 500, partingGuns: burst, fuse: fuse({ range: 70, look: 'lit', guns: burst }) });

  it('waits for the ship, shows that it has tripped, and then bursts for no points', () => {
    const { world, play, moveTo, seen } = openRange([single(0, mine, 180, station(400))]);
    play(300);
    expect(seen(Happening.FuseTripped)).toHaveLength(0);
    moveTo(180, 460);
    expect(world.Sprite.look[world.enemies.first]).toBe(lookId('lit'));
    play(83);
    expect(world.bullets.alive).toBe(0);
    play(1);
    expect([world.bullets.alive, world.enemies.alive, world.tally.score]).toEqual([8, 0, 0]);
  });

  it('is defused by a loop, and counts toward the catch', () => {
    const { world, play, circleAround } = openRange([single(0, mine, 180, station(465))]);
    circleAround(180, 465, 55);
    play(120);
    expect([world.bullets.spawned, world.tally.downed, world.tally.bestCatch]).toEqual([0, 1, 3]);
  });
});

describe('a missile', () => {
  const missile = drone({
    faces: 'travel',
    drops: coins(3),
    motion: [leg({ from: 0, homing: degrees(90) })],
    fuse: fuse({ timer: 400, delay: 0 }),
  });
  const launcher = (speed: number) => drone({ hull: true, guns: [gun({ fires: missile, every: 60, speed })] });

  it('homes on the ship, and is cleared away by the death', () => {
    const { world, playUntil, seen } = openRange([single(0, launcher(150), 40, station(60))]);
    playUntil(() => seen(Happening.ShipLost).length > 0);
    expect(world.enemies.alive).toBe(1);
  });

  it('can be shot down, for no score, coin or tally', () => {
    const { world, play, seen } = openRange([single(0, launcher(100), 180, station(60))], 'swift');
    play(600);
    expect(seen(Happening.EnemyDown).length).toBeGreaterThan(7);
    expect([world.tally.score, world.tally.downed, world.pickups.spawned, world.tally.hitsTaken]).toEqual([0, 0, 0, 0]);
  });

  it('ends at its timer', () => {
    const { play, seen } = openRange([single(0, launcher(10), 40, station(60))]);
    play(410);
    expect(seen(Happening.Burst).map(({ tick }) => tick)).toEqual([402]);
  });
});

describe('an entry', () => {
  const across = path([0, 0, 400], [1, 300, 400]);
  const outAndBack = path([0, 0, ABOVE], [1, -220, 200], [2, -220, 400], [3, 100, 400]);

  it.each([
    ['the left', LEFT, across, 'air', { x: 0, y: 400 }, 90],
    ['the right', RIGHT, across, 'air', { x: 360, y: 400 }, -90],
    ['behind', 60, path([0, 0, BELOW], [1, 0, 400]), 'air', { x: 60, y: 640 }, 180],
    ['behind, slowly', 60, path([0, 0, BELOW], [1, 0, BELOW - 20]), 'air', { x: 60, y: 640 }, 180],
    ['behind, over the ground', 60, path([0, 0, BELOW], [1, 0, BELOW - 120]), 'land', { x: 60, y: 640 }, 180],
    ['the side, after swinging out', 60, outAndBack, 'air', { x: 0, y: 400 }, 90],
  ] as const)('from %s is marked over a second ahead, and faces its way', (_, lane, route, layer, mark, heading) => {
    const { world, playUntil, seen } = openRange([single(0, drone({ layer, faces: 'travel' }), lane, route)]);
    const id = world.enemies.first;
    playUntil(() => world.warnings.alive === 1);
    playUntil(() => reachesField(world, id, 0) && world.Position.y[id] > 300);
    expect(seen(Happening.EntryWarned)).toMatchObject([mark]);
    expect(world.progress.tick - seen(Happening.EntryWarned)[0].tick).toBe(75);
    expect(Math.cos(world.Sprite.angle[id] - degrees(heading))).toBeCloseTo(1);
    expect(world.enemies.alive).toBe(1);
    playUntil(() => world.tally.escaped === 1);
  });

  it('from above is neither marked nor held back', () => {
    const { world, play } = openRange([single(0, drone(), 60, straight(120))]);
    play(60);
    expect([world.warnings.spawned, world.Position.y[world.enemies.first]]).toEqual([0, 48]);
  });
});
