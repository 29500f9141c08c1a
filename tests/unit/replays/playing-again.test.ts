import { describe, expect, it } from 'vitest';
import { rulesets } from '../../../src/content/rulesets';
import { packCommand } from '../../../src/core/command';
import { knownLooks } from '../../../src/core/looks';
import { seconds } from '../../../src/core/time';
import { readFile, writeReplay } from '../../../src/run/files';
import { hashWorld } from '../../../src/run/hash';
import { advance, noteAssists, TICKS_PER_MARK } from '../../../src/run/recording';
import { complete, resume, verify, type Replay } from '../../../src/run/replay';
import { takeSnapshot } from '../../../src/run/snapshot';
import { summarise } from '../../../src/run/summary';
import { chart, extend, rewind, seek, startTimeline } from '../../../src/run/timeline';
import { begin, flown, MODES, reasonOf, seal, setupFor, wander } from './flights';

describe.each(MODES)('a run of %s', (mode) => {
  it('comes back from its file, and verifies', () => {
    const replay = flown(setupFor(mode), seconds(25));
    const contents = readFile(writeReplay(replay));
    expect(contents).toEqual({ kind: 'replay', replay });
    expect(summarise(complete(verify(rulesets, replay)).run.world)).toEqual(replay.claim);
  });

  it('seeks to any tick, forward or back', () => {
    const recording = begin(setupFor(mode));
    const hashes = [hashWorld(recording.run.world)];
    wander(recording, seconds(20), () => hashes.push(hashWorld(recording.run.world)));
    const timeline = complete(chart((watch) => verify(rulesets, seal(recording), watch)));
    const { world } = timeline.recording.run;
    for (const share of [0.5, 0, 1, 0.93, 0.2, 0.21, 0.9]) {
      const tick = Math.round(share * (hashes.length - 1));
      seek(timeline, tick);
      expect([world.progress.tick, hashWorld(world), world.events.count]).toEqual([tick, hashes[tick], 0]);
    }
  });
});

describe('an altered replay', () => {
  const replay = flown(setupFor('campaign', { stage: 1 }), seconds(22));
  const withCommand = (tick: number) => ({ commands: replay.commands.with(tick, packCommand(40, -30, 0)) });
  const alterations: Record<string, Partial<Replay>> = {
    score: { claim: { ...replay.claim, score: replay.claim.score + 10 } },
    hits: { claim: { ...replay.claim, hitsTaken: replay.claim.hitsTaken + 1 } },
    ending: { outcome: 1 },
    'early command': withCommand(100),
    'last command': withCommand(replay.claim.ticks - 1),
    seed: { setup: { ...replay.setup, seed: 2 } },
    difficulty: { setup: { ...replay.setup, difficulty: 'insane' } },
    hash: { hashes: replay.hashes.with(1, 7) },
    pace: { scores: replay.scores.with(2, 9e6) },
  };
  it.each(Object.keys(alterations))('fails for its %s', (name) => {
    expect(reasonOf(() => complete(verify(rulesets, { ...replay, ...alterations[name] })))).toBe('untrue');
  });

  it('is refused for a stage that its rules lack', () => {
    expect(reasonOf(() => complete(verify(rulesets, { ...replay, setup: { ...replay.setup, stage: 40 } })))).toBe(
      'damaged',
    );
  });
});

describe('resuming', () => {
  // With lives to spare, a wandering ship sees several stretches of Endless.
  const rules = { ...rulesets, endless: { ...rulesets.endless, life: { ...rulesets.endless.life, lives: 500 } } };
  const original = wander(begin(setupFor('endless'), rules), seconds(330));
  const replay = structuredClone(seal(original, rules));
  const state = takeSnapshot(original.run.world);
  const ticksStepped = (changed: Replay) => {
    let watched = -1;
    const resumed = complete(resume(rules, changed, () => watched++));
    expect(summarise(resumed.run.world)).toEqual(replay.claim);
    return { watched, resumed };
  };

  it('steps on from a checkpoint to the very same state, and goes on recording', () => {
    const { watched, resumed } = ticksStepped(replay);
    expect(replay.checkpoints).toHaveLength(2);
    expect(replay.checkpoints.map(({ tick }) => tick)).toContain(replay.claim.ticks - watched);
    expect(takeSnapshot(resumed.run.world)).toEqual(state);
    const longer = seal(wander(resumed, seconds(345)), rules);
    expect(longer).toEqual(seal(wander(original, seconds(345)), rules));
  });

  it('draws the right things, though another page numbered the looks otherwise', () => {
    const count = knownLooks().length;
    const checkpoints = replay.checkpoints.map((checkpoint) => ({
      ...checkpoint,
      looks: ['', ...Array.from({ length: count }, () => 'other'), ...checkpoint.looks.slice(1)],
      columns: Object.fromEntries(
        Object.entries(checkpoint.columns).map(([name, column]) => [
          name,
          name.endsWith('.look') ? column.map((look) => look && look + count) : column,
        ]),
      ),
    }));
    expect(takeSnapshot(ticksStepped({ ...replay, checkpoints }).resumed.run.world)).toEqual(state);
  });

  it('steps from the start when the checkpoint no longer fits', () => {
    const checkpoints = replay.checkpoints.map((checkpoint) => ({ ...checkpoint, columns: {} }));
    expect(ticksStepped({ ...replay, checkpoints }).watched).toBeGreaterThanOrEqual(replay.claim.ticks);
  });
});

describe('a rewind', () => {
  it('records over the future, as practice, and the result verifies', () => {
    const recording = begin(setupFor('campaign', { difficulty: 'insane' }));
    const timeline = startTimeline(recording);
    wander(recording, seconds(70), () => extend(timeline));
    const [firstHit] = timeline.hits;
    expect(timeline.hits).toHaveLength(recording.run.world.tally.hitsTaken);
    rewind(timeline, firstHit - 1);
    expect([timeline.hits, timeline.end, recording.setup.practice]).toEqual([[], firstHit - 1, true]);

    recording.run.world.commands[0] = packCommand(-90, 60, 0);
    advance(recording);
    wander(recording, firstHit + 2 * TICKS_PER_MARK, () => extend(timeline));
    expect(reasonOf(() => complete(verify(rulesets, seal(recording))))).toBeNull();
  });

  it('crosses a continue', () => {
    const replay = flown(setupFor('campaign', { difficulty: 'insane' }), seconds(150));
    const timeline = complete(chart((watch) => verify(rulesets, replay, watch)));
    const { world } = timeline.recording.run;
    expect(world.tally.continues).toBeGreaterThan(0);
    for (let tick = 0; tick < replay.claim.ticks; tick += TICKS_PER_MARK) {
      seek(timeline, replay.claim.ticks - tick);
      expect(parseInt(hashWorld(world), 16) | 0).toBe(replay.hashes.at(-1 - tick / TICKS_PER_MARK));
    }
  });
});

it('marks a run with the most help that it has had', () => {
  const recording = begin(setupFor('campaign'));
  noteAssists(recording, { speed: 1, slowsWhenLifted: false });
  expect(recording.setup.assists).toBeUndefined();
  noteAssists(recording, { speed: 0.5, slowsWhenLifted: false });
  noteAssists(recording, { speed: 0.8, slowsWhenLifted: true });
  noteAssists(recording, { speed: 1, slowsWhenLifted: false });
  expect(readFile(writeReplay(seal(recording)))).toMatchObject({
    replay: { setup: { assists: { speed: 0.5, slowsWhenLifted: true } } },
  });
});

it('knows when an error has torn a tick', () => {
  const recording = wander(begin(setupFor('campaign')), 5);
  expect(recording.isTorn).toBe(false);
  const broken = { ...recording, run: { ...recording.run, systems: [() => JSON.parse('')] } };
  expect(() => advance(broken)).toThrow(SyntaxError);
  expect(broken.isTorn).toBe(true);
});
