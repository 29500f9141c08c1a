import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { pellet } from '../../../src/content/bullets';
import { beam, projector, searchlight } from '../../../src/content/kit/beams';
import { part } from '../../../src/content/kit/enemies';
import { degrees, gun } from '../../../src/content/kit/guns';
import { path, station } from '../../../src/content/kit/paths';
import { single } from '../../../src/content/kit/sections';
import { BOMB } from '../../../src/core/command';
import { Happening } from '../../../src/core/events';
import { hashWorld } from '../../../src/run/hash';
import { restoreSnapshot, takeSnapshot } from '../../../src/run/snapshot';
import { drone, openRange } from './range';

const lamp = (sketch: Parameters<typeof beam>[0], angle = 0) =>
  drone({ guns: [projector({ fires: beam({ life: 600, ...sketch }), angle, bursts: 1 })] });

describe('a beam', () => {
  it('is harmless through its warning, and then hits', () => {
    const { play, seen } = openRange([single(0, lamp({ warning: 60 }), 180, station(100))]);
    play(70);
    expect(seen(Happening.ShipStruck)[0].tick - seen(Happening.BeamWarned)[0].tick).toBe(60);
  });

  it('cannot be crossed by a flick, at any heading or speed', () => {
    const across = fc.integer({ min: 110, max: 165 });
    fc.assert(
      fc.property(fc.integer({ min: -12, max: 12 }), across, across, (angle, left, right) => {
        const { world, play, moveTo } = openRange([single(0, lamp({ width: 2 }, degrees(angle)), 180, station(100))]);
        moveTo(180 - left, 520);
        play(90);
        expect(world.tally.hitsTaken).toBe(0);
        moveTo(180 + right, 520);
        expect(world.tally.hitsTaken).toBe(1);
      }),
      { seed: 1, numRuns: 20 },
    );
  });

  it('hits a still ship however fast it sweeps past', () => {
    const sweeping = lamp({ width: 2, turn: degrees(700), life: 8 }, degrees(-40));
    const { world, play } = openRange([single(0, sweeping, 180, station(100))]);
    play(90);
    expect(world.tally.hitsTaken).toBe(1);
  });

  it('is grazed once, at the ship, and reaches no farther than its length', () => {
    const beside = openRange([single(0, lamp({}), 195, station(100))]);
    beside.play(200);
    expect(beside.seen(Happening.Graze)).toMatchObject([{ x: 180, y: 520 }]);
    const short = openRange([single(0, lamp({ length: 380 }), 180, station(100))]);
    short.play(200);
    expect(beside.world.tally.hitsTaken + short.world.tally.hitsTaken).toBe(0);
  });

  it.each([
    ['loose', false, false],
    ['rides', true, false],
    ['turns', true, true],
  ] as const)('mounted as %s follows its owner or not', (mount, follows, turns) => {
    const owner = { ...lamp({ mount, length: 50 }), faces: 'spin', turnRate: degrees(30) } as const;
    const { world, play } = openRange([single(0, owner, 60, path([0, 0, 100], [1, 30, 100]))]);
    const { beams, enemies, Position, Sprite } = world;
    play(121);
    expect(Position.x[beams.first]).toBeCloseTo(follows ? Position.x[enemies.first] : 60.5);
    expect(Sprite.angle[beams.first]).toBeCloseTo(turns ? degrees(60) : 0);
    world.Health.points[enemies.first] = 0;
    play(2);
    expect(beams.alive).toBe(follows ? 0 : 1);
  });

  it('is put out by a bomb or a death, which leave a searchlight on', () => {
    for (const command of [BOMB, 0]) {
      const light = single(0, drone({ guns: [searchlight()] }), 60, station(100));
      const { world, play } = openRange([single(0, lamp({}), 180, station(100)), light]);
      play(30);
      expect(world.beams.alive).toBe(2);
      play(1, command);
      play(70);
      expect(world.tally.hitsTaken).toBe(command === BOMB ? 0 : 1);
      expect(world.beams.alive).toBe(1);
    }
  });

  it('is in the hash and in snapshots', () => {
    const hashOf = (angle: number) => {
      const { world, play } = openRange([single(0, lamp({ turn: 0.1 }, angle), 60, station(100))]);
      play(40);
      const snapshot = takeSnapshot(world);
      play(60);
      const hash = hashWorld(world);
      restoreSnapshot(world, snapshot);
      play(60);
      expect(hashWorld(world)).toBe(hash);
      return hash;
    };
    expect(hashOf(0)).not.toBe(hashOf(0.01));
  });
});

it('a searchlight does no harm, and sets off its fellow parts only while it holds the ship', () => {
  const sentry = drone({
    guns: [gun({ fires: pellet, whenSpotted: true, every: 10, angle: degrees(180), speed: 200 })],
  });
  const light = drone({ guns: [searchlight({ sway: 0, length: 600 })] });
  const tower = drone({ parts: [part('light', light, 0, 0), part('gun', sentry, 30, 0)] });
  const { world, play, moveTo, seen } = openRange([single(0, tower, 60, station(100))]);
  play(60);
  expect(seen(Happening.Volley)).toHaveLength(0);
  moveTo(85, 520);
  play(59);
  expect(seen(Happening.Volley)).toHaveLength(6);
  moveTo(300, 520);
  play(120);
  expect(seen(Happening.Volley)).toHaveLength(8);
  expect(seen(Happening.Spotted)).toHaveLength(1);
  expect(world.tally.hitsTaken).toBe(0);
});
