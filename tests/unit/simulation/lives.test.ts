import { describe, expect, it } from 'vitest';
import { rulesets } from '../../../src/content/rulesets';
import { BOMB, packCommand } from '../../../src/core/command';
import { Happening } from '../../../src/core/events';
import { DEFAULT_SETUP } from '../../../src/core/setup';
import { fly, pilots } from '../../../src/pilot/pilots';
import { startRun } from '../../../src/run/run';
import { Outcome } from '../../../src/world/state';
import { openRange } from '../campaign/range';
import { placeBullet, shipAt } from './props';

const open = (...options: Parameters<typeof openRange>) => {
  const range = openRange(...options);
  const { world, play } = range;
  const { Player, players } = world;
  return {
    ...range,
    ship: players.first,
    /** Plays one tick with a bullet on the ship. */
    hit: () => {
      placeBullet(world, ...shipAt(world));
      play(1);
    },
    stores: () => ({ lives: Player.lives[players.first], bombs: Player.bombs[players.first] }),
  };
};

describe('stage 1 on normal', () => {
  it.each([
    ['ace', Outcome.Cleared, 0],
    ['idle', Outcome.Lost, 3],
  ] as const)('as the %s pilot flies it', (pilot, outcome, hitsTaken) => {
    const run = startRun(rulesets, { ...DEFAULT_SETUP, stage: 1 });
    fly(run, pilots[pilot]);
    expect([run.world.progress.outcome, run.world.tally.hitsTaken]).toEqual([outcome, hitsTaken]);
  });
});

describe('steering', () => {
  it('starts 120 above the bottom, and has no inertia', () => {
    const { world, play } = open([]);
    expect(shipAt(world)).toEqual([180, 520]);
    play(16, packCommand(1 / 16, -5, 0));
    play(10);
    expect(shipAt(world)).toEqual([181, 440]);
  });

  it.each([
    [1, 1, 349, 621],
    [-1, -1, 11, 19],
  ])('stores no debt against an edge', (x, y, ...backOff) => {
    const { world, play } = open([]);
    play(60, packCommand(50 * x, 50 * y, 0));
    play(1, packCommand(-x, -y, 0));
    expect(shipAt(world)).toEqual(backOff);
  });
});

describe('a death', () => {
  it('ends the run at the third', () => {
    const { world, play, hit } = open([]);
    const outcomes = [1, 2, 3].map(() => {
      hit();
      play(200);
      return world.progress.outcome;
    });
    expect(outcomes).toEqual([Outcome.Playing, Outcome.Playing, Outcome.Lost]);
  });

  it('clears the bullets, for no coins, and brings the bombs back to two', () => {
    const { world, play, hit, stores } = open([]);
    play(1, BOMB);
    play(200);
    expect(stores()).toEqual({ lives: 3, bombs: 1 });
    placeBullet(world, 20, 20);
    hit();
    play(12);
    expect([world.bullets.alive, world.pickups.alive, stores()]).toEqual([0, 0, { lives: 2, bombs: 2 }]);
  });

  it('gives 2.5 s of safety', () => {
    const { hit, seen } = open([]);
    for (let tick = 0; tick < 170; tick++) hit();
    const [lost] = seen(Happening.ShipLost);
    expect(seen(Happening.ShipStruck).map(({ tick }) => tick)).toEqual([1, lost.tick + 151]);
  });

  it.each([
    [5, 3],
    [2, 1],
    [1, 1],
  ])('drops power from %i to %i, which can be won back', (before, after) => {
    const { world, ship, play, hit } = open([]);
    world.Player.power[ship] = before;
    hit();
    play(60);
    expect(world.Player.power[ship]).toBe(after);
    play(300);
    expect(world.Player.power[ship]).toBe(before);
  });
});

describe('a bomb', () => {
  it.each([
    [1, 3],
    [12, 3],
    [13, 2],
  ])('%i ticks after a hit leaves %i lives, and the hit is counted', (ticks, lives) => {
    const { world, play, hit, stores } = open([]);
    hit();
    play(ticks - 1);
    play(1, BOMB);
    play(30);
    expect([stores().lives, world.tally.hitsTaken]).toEqual([lives, 1]);
  });

  it('wipes the whole field, and keeps the ship safe meanwhile', () => {
    const { world, play, hit } = open([]);
    placeBullet(world, 0, 0);
    play(1, BOMB);
    play(89);
    expect(world.bullets.alive).toBe(0);
    hit();
    expect(world.tally.hitsTaken).toBe(0);
  });

  it('is spent once however often it is pressed meanwhile, and there is no third', () => {
    const { world, play } = open([]);
    play(60, BOMB);
    expect(world.tally.bombsUsed).toBe(1);
    play(600, BOMB);
    expect(world.tally.bombsUsed).toBe(2);
  });

  it.each([
    ['easy', ['3 1', '3 0', '2 2']],
    ['normal', ['2 2', '1 2', '0 2']],
  ] as const)('drops by itself only on easy, while there is one: %s', (difficulty, livesAndBombs) => {
    const { play, hit, stores } = open([], undefined, difficulty);
    const afterEachHit = [1, 2, 3].map(() => {
      hit();
      play(200);
      return `${stores().lives} ${stores().bombs}`;
    });
    expect(afterEachHit).toEqual(livesAndBombs);
  });
});
