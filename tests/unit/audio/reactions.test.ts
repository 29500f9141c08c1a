import { afterEach, describe, expect, test, vi } from 'vitest';
import { rulesets } from '../../../src/content/rulesets';
import { Happening } from '../../../src/core/events';
import { CLASSIC_NAMES } from '../../../src/core/rules/classics';
import { SHIP_NAMES } from '../../../src/core/rules/ruleset';
import { DEFAULT_SETUP } from '../../../src/core/setup';
import { fly, pilots } from '../../../src/pilot/pilots';
import { createHaptics } from '../../../src/platform/haptics';
import { startRun, step } from '../../../src/run/run';
import { STAGE_THEMES } from '../../../src/view/audio/orders';
import { themeFor } from '../../../src/view/audio/programme';
import { createListener } from '../../../src/view/audio/reactions';
import { announce } from '../../../src/world/announce';

const listen = (setup = {}) => {
  const run = startRun(rulesets, { ...DEFAULT_SETUP, stage: 1, ...setup });
  const { world } = run;
  const sounds = [];
  const duck = vi.fn();
  const hear = createListener((effect, across, semitones) => sounds.push({ effect, across, semitones }) > 0, duck);
  /** The sounds of a tick in which only this happens. */
  const happen = (type, value = 0) => {
    world.events.count = 0;
    announce(world, type, world.players.first, value);
    hear(world);
    return sounds.splice(0);
  };
  return { run, world, sounds, duck, hear, happen };
};

test('every event has a sound, but for the corners that only outline a loop', () => {
  const { happen } = listen();
  expect(Object.keys(Happening).filter((name) => happen(Happening[name]).length === 0)).toEqual(['LoopCorner']);
});

test("a loop's pitch climbs with the count caught", () => {
  const { happen } = listen();
  const chimesOf = (caught) =>
    happen(Happening.LoopClosed, caught).flatMap(({ effect, semitones }) => (effect === 'chime' ? semitones : []));
  expect(chimesOf(0)).toEqual([]);
  const tops = [1, 3, 5, 10, 20, 30].map((caught) => chimesOf(caught).at(-1));
  for (let index = 1; index < tops.length; index++) expect(tops[index]).toBeGreaterThan(tops[index - 1]);
  expect(chimesOf(500)).toEqual(chimesOf(30));
});

test('coins climb while they stream in, within two octaves, and start again after a lull', () => {
  const { happen, world } = listen();
  const pitches = Array.from({ length: 50 }, () => happen(Happening.CoinCollected)[0].semitones);
  expect(pitches.slice(0, 6)).toEqual([0, 2, 4, 7, 9, 12]);
  expect(Math.max(...pitches)).toBeLessThan(24);
  world.progress.tick += 60;
  expect(happen(Happening.CoinCollected)[0].semitones).toBe(0);
});

test.each(SHIP_NAMES)('the %s fires its own gun at each power level', (ship) => {
  const { happen, world } = listen({ ship });
  for (const power of [1, 2, 3, 4, 5]) {
    world.Player.power[world.players.first] = power;
    expect(happen(Happening.ShotFired)[0].effect).toBe(ship + power);
  }
});

test('a stage goes from its theme, by one warning, to the boss, a hush and the fanfare', () => {
  const { run, world, sounds, hear } = listen({ difficulty: 'easy' });
  const heard = [];
  fly(run, pilots.ace, () => {
    hear(world);
    const theme = themeFor(run);
    if (theme !== heard.findLast((name) => name !== 'warning')) heard.push(theme);
    if (sounds.splice(0).some(({ effect }) => effect === 'warning')) heard.push('warning');
  });
  expect(heard).toEqual(['islands', 'boss', 'warning', null, 'clear']);
});

test('each death ducks the music, and the last ends it', () => {
  const { run, world, duck, hear } = listen();
  fly(run, pilots.idle, () => hear(world));
  expect(duck.mock.calls.filter(([share]) => share < 0.2)).toHaveLength(world.tally.hitsTaken);
  expect(themeFor(run)).toBe('game-over');
});

test.each(CLASSIC_NAMES)('%s has music, and sounds as it is played', (mode) => {
  const { run, world, sounds, hear } = listen({ mode, stage: null });
  expect(STAGE_THEMES).toContain(themeFor(run));
  for (let tick = 0; tick < 300; tick++) {
    step(run);
    hear(world);
  }
  expect(sounds.length).toBeGreaterThan(1);
  for (const { across } of sounds) expect(across).not.toBeNaN();
});

test('every stage has a theme of its name', () => {
  expect(STAGE_THEMES).toEqual(expect.arrayContaining(rulesets.campaign.stages.map(({ name }) => name)));
});

describe('haptics', () => {
  afterEach(() => vi.unstubAllGlobals());

  /** Milliseconds of each vibration that these events, a tick each, set off. */
  const felt = (...happenings) => {
    const lengths = [];
    vi.stubGlobal('navigator', {
      userActivation: { hasBeenActive: true },
      vibrate: (pulse) => lengths.push(pulse.reduce((sum, part) => sum + part)),
    });
    vi.stubGlobal('performance', { now: () => 0 });
    const feel = createHaptics();
    for (const [type, value = 0] of happenings) feel({ count: 1, type: [type], value: [value] });
    return lengths;
  };

  test('a bigger catch is felt for longer, and an empty loop or a shot not at all', () => {
    expect(felt([Happening.LoopClosed, 0], [Happening.ShotFired])).toEqual([]);
    expect(felt([Happening.LoopClosed, 99])[0]).toBeGreaterThan(felt([Happening.LoopClosed, 2])[0]);
  });

  test('a pickup does not cut a death short', () => {
    expect(felt([Happening.ShipLost], [Happening.PowerCollected])).toHaveLength(1);
    expect(felt([Happening.PowerCollected], [Happening.ShipLost])).toHaveLength(2);
  });

  test('a page that has had no tap does not ask to vibrate, which the browser would refuse', () => {
    const vibrate = vi.fn();
    vi.stubGlobal('navigator', { userActivation: { hasBeenActive: false }, vibrate });
    createHaptics()({ count: 1, type: [Happening.Bomb], value: [0] });
    expect(vibrate).not.toHaveBeenCalled();
  });

  test('a device that cannot vibrate is left alone', () => {
    vi.stubGlobal('navigator', {});
    expect(() => createHaptics()({ count: 1, type: [Happening.Bomb], value: [0] })).not.toThrow();
  });
});
