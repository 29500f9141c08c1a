import { describe, expect, it } from 'vitest';
import { islands } from '../../../src/content/islands/stage';
import { rulesets } from '../../../src/content/rulesets';
import { settle } from '../../../src/core/difficulty';
import { DEFAULT_SETUP, type Setup } from '../../../src/core/setup';
import { PER_TICK } from '../../../src/core/time';
import { fly, pilots } from '../../../src/pilot/pilots';
import { hashWorld } from '../../../src/run/hash';
import { localDate, parseSetup } from '../../../src/run/parse-setup';
import { isOver, startRun, step } from '../../../src/run/run';
import { Outcome } from '../../../src/world/state';
import { living, UNARMED } from './range';
import { badFooting, shelter } from './survey';

const dailyOn = (date: string): Setup => ({ ...DEFAULT_SETUP, mode: 'daily', date });
const ENDLESS: Setup = { ...DEFAULT_SETUP, mode: 'endless' };
const week = Array.from({ length: 7 }, (_, day) => `2027-03-1${day}`);

describe('the daily', () => {
  it('follows from its date alone', () => {
    const [first, again] = [1, 2].map((seed) => startRun(rulesets, { ...dailyOn(week[0]), seed }).world);
    expect([again.rules.stages, hashWorld(again)]).toEqual([first.rules.stages, hashWorld(first)]);
    const routes = week.map((date) => JSON.stringify(startRun(rulesets, dailyOn(date)).world.rules.stages));
    expect(new Set(routes).size).toBe(7);
  });

  it('takes the ace about three minutes, with power to match and no lessons', () => {
    const run = startRun(rulesets, dailyOn(week[0]));
    const { rules, progress, players, Player } = run.world;
    expect(Player.power[players.first]).toBeGreaterThanOrEqual(3);
    const notices = rules.stages.flatMap(({ sections }) => sections).flatMap((section) => section.notices);
    expect(notices.filter(({ says }) => says !== 'warning')).toEqual([]);
    Player.lives[players.first] = 99;
    fly(run, pilots.ace);
    expect(progress.outcome).toBe(Outcome.Cleared);
    expect(Math.abs(progress.tick * PER_TICK - 180)).toBeLessThan(45);
  });

  it.each(week)('keeps guns on land and boats in water on %s', (date) => {
    const unarmed = { ...rulesets, daily: { ...rulesets.daily, ships: UNARMED } };
    expect(badFooting(startRun(unarmed, dailyOn(date)))).toEqual([]);
  });
});

describe('endless', () => {
  it('draws on every ground, and never on one twice running', () => {
    const stages = 'abcdef'.split('').map((name) => ({ ...islands, name }));
    const { rules } = startRun({ ...rulesets, endless: { ...rulesets.endless, stages } }, ENDLESS).world;
    const grounds = rules.stages.map(({ name }) => name).join('');
    expect(new Set(grounds).size).toBe(6);
    expect(grounds).not.toMatch(/(.)\1/);
  });

  it('steps up through the difficulties', () => {
    const { stages } = startRun({ ...rulesets, endless: { ...rulesets.endless, stages: [islands] } }, ENDLESS).world
      .rules;
    (['normal', 'hard', 'insane', 'insane'] as const).forEach((difficulty, tier) => {
      const boss = settle(islands, difficulty).sections.at(-1)?.cues[0].enemy;
      expect(stages[tier * 4 + 1].sections.at(-1)?.cues[0].enemy).toEqual(boss);
    });
  });

  it('repeats its last stretches, with ever faster bullets', () => {
    const endless = { ...rulesets.endless, stages: [islands], stretches: 5, stretchesPerDifficulty: 1 };
    const run = startRun({ ...rulesets, endless }, ENDLESS);
    const { world } = run;
    const { progress, Velocity, Motion } = world;
    const flown: number[] = [];
    shelter(world);
    while (!isOver(run) && (progress.stagesCleared < 7 || world.bullets.alive === 0)) {
      flown[progress.stagesCleared] = progress.stage;
      step(run);
    }
    expect(flown).toEqual([0, 1, 2, 3, 4, 3, 4, 3]);
    const [bullet] = living(world, world.bullets);
    expect(Math.hypot(Velocity.x[bullet], Velocity.y[bullet]) / (Motion.speed[bullet] * PER_TICK)).toBeCloseTo(1.21);
  });
});

describe('a set-up', () => {
  it("takes the daily's date, or else today's", () => {
    const today = localDate(new Date(2027, 0, 4, 23, 59));
    expect(parseSetup({ mode: 'daily' }, rulesets, today).date).toBe('2027-01-04');
    expect(parseSetup({ mode: 'daily', date: '2028-02-29' }, rulesets, today).date).toBe('2028-02-29');
    expect(parseSetup({}, rulesets, today).date).toBeNull();
  });

  it.each([
    [{ mode: 'daily', date: '2027-02-29' }, 'The calendar has no date "2027-02-29".'],
    [{ mode: 'daily', date: '2100-02-29' }, 'no date'],
    [{ mode: 'daily', date: '2027-13-01' }, 'no date'],
    [{ mode: 'daily', date: '2027-04-00' }, 'no date'],
    [{ mode: 'daily', date: '4/1/2027' }, 'YYYY-MM-DD'],
    [{ mode: 'daily', seed: '3' }, 'The daily mode has no seed.'],
    [{ mode: 'endless', stage: '1' }, 'The endless mode has no stage.'],
    [{ date: '2027-01-04' }, 'The campaign mode has no date.'],
  ])('refuses %j', (written, message) => {
    expect(() => parseSetup(written, rulesets, '2027-01-04')).toThrow(message);
  });
});
