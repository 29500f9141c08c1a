import { describe, expect, it } from 'vitest';
import { campaign } from '../../../src/content/campaign';
import { islands } from '../../../src/content/islands/stage';
import { rulesets } from '../../../src/content/rulesets';
import { CONTINUE, IDLE, moveXOf, moveYOf, packCommand } from '../../../src/core/command';
import { Happening } from '../../../src/core/events';
import { medalsFor } from '../../../src/core/medals';
import { DEFAULT_SETUP } from '../../../src/core/setup';
import { fly, pilots } from '../../../src/pilot/pilots';
import { hashWorld } from '../../../src/run/hash';
import { canContinue, isOver, startRun } from '../../../src/run/run';
import { killAll } from '../../../src/world/pool';
import { Outcome } from '../../../src/world/state';
import { playCommands } from '../simulation/command-log';

describe('a continue', () => {
  it('takes up a lost campaign at the same spot, with no score, and is marked', () => {
    const run = startRun(rulesets, DEFAULT_SETUP);
    const { progress, tally, players, Player, Position } = run.world;
    playCommands(run, [packCommand(-30, -20, CONTINUE)]);
    fly(run, pilots.idle);
    const { section, clock } = progress;
    expect([canContinue(run), tally.continues, tally.score > 0]).toEqual([true, 0, true]);
    // A coin that lies by the wreck would score at once.
    killAll(run.world, run.world.pickups);
    playCommands(run, [IDLE, IDLE, CONTINUE]);
    expect(progress).toMatchObject({ outcome: Outcome.Playing, section, clock: clock + 1 });
    expect(tally).toMatchObject({ score: 0, continues: 1 });
    const ship = players.first;
    expect([Player.lives[ship], Position.x[ship], Position.y[ship]]).toEqual([3, 150, 500]);
  });

  it('is held by the commands alone', () => {
    const run = startRun(rulesets, { ...DEFAULT_SETUP, stage: 1 });
    const log: number[] = [];
    while (!isOver(run) || canContinue(run)) {
      log.push(isOver(run) ? CONTINUE : IDLE);
      playCommands(run, log.slice(-1));
    }
    const replay = startRun(rulesets, run.setup);
    playCommands(replay, log);
    expect(run.world.stageTally.continues).toBeGreaterThan(0);
    expect(run.world.stageTally.score).toBe(run.world.tally.score);
    expect([replay.world.progress.outcome, hashWorld(replay.world)]).toEqual([Outcome.Cleared, hashWorld(run.world)]);
    expect([moveXOf(CONTINUE), moveYOf(CONTINUE)]).toEqual([0, 0]);
  });

  it.each(['endless', 'daily'] as const)('is refused in %s', (mode) => {
    const run = startRun(rulesets, { ...DEFAULT_SETUP, mode, difficulty: 'insane', date: '2027-01-04' });
    fly(run, pilots.idle);
    playCommands(run, [CONTINUE]);
    expect(run.world.progress.outcome).toBe(Outcome.Lost);
  });
});

it("each stage's tally is its own, and they add up to the run's", () => {
  const run = startRun({ ...rulesets, campaign: { ...campaign, stages: [islands, islands] } }, DEFAULT_SETUP);
  const { events, stageTally, tally } = run.world;
  const stages: (typeof stageTally)[] = [];
  fly(run, pilots.ace, () => {
    if (events.type.subarray(0, events.count).includes(Happening.StageCleared)) stages.push({ ...stageTally });
  });
  const [first, second] = stages;
  for (const count of ['score', 'downed', 'loops', 'hitsTaken', 'bombsUsed'] as const) {
    expect(first[count] + second[count]).toBe(tally[count]);
  }
  expect(Math.max(first.bestCatch, second.bestCatch)).toBe(tally.bestCatch);
  expect(first.enemies + second.enemies).toBe(tally.downed + tally.escaped);
});

it('each medal has its own threshold', () => {
  const best = { score: 1, downed: 17, enemies: 20, bestCatch: 20, loops: 1, hitsTaken: 0, bombsUsed: 2, continues: 0 };
  const medals = (change: object) => medalsFor({ ...best, ...change }, { downed: 0.85, bestCatch: 20 });
  expect(medals({})).toEqual(['cleared', 'untouched', 'hunter', 'looper']);
  expect(medals({ hitsTaken: 1 })).toEqual(['cleared', 'hunter', 'looper']);
  expect(medals({ downed: 16 })).toEqual(['cleared', 'untouched', 'looper']);
  expect(medals({ bestCatch: 19 })).toEqual(['cleared', 'untouched', 'hunter']);
  expect(medals({ continues: 1 })).toEqual([]);
});
