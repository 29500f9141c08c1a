import { describe, expect, it } from 'vitest';
import { rulesets } from '../../../src/content/rulesets';
import { settle } from '../../../src/core/difficulty';
import { seconds } from '../../../src/core/time';
import { findCulprit, locate } from '../../../src/run/culprit';
import { phasesOf, spotOf, startAt } from '../../../src/run/practice';
import { complete, verify } from '../../../src/run/replay';
import { step } from '../../../src/run/run';
import { chart, seek } from '../../../src/run/timeline';
import { currentAttack, findBoss, kindOf } from '../../../src/world/lookups';
import { NONE } from '../../../src/world/pool';
import { flown, reasonOf, setupFor } from './flights';

const { stages } = settle(rulesets.campaign, 'normal');
const spots = stages.flatMap(({ sections }, index) =>
  sections.flatMap((each, section) =>
    Array.from({ length: Math.max(1, phasesOf(each)) }, (_, phase) => ({ stage: index + 1, section, phase })),
  ),
);
const practiceAt = ({ stage, ...from }: (typeof spots)[number]) =>
  setupFor('campaign', { stage, from, practice: true });

describe('practice', () => {
  it.each(spots)('begins at stage $stage, section $section, phase $phase', (spot) => {
    const run = startAt(rulesets, practiceAt(spot));
    const { world } = run;
    expect(spotOf(run)).toEqual(spot);
    expect([world.progress.tick, world.tally.score, world.tally.hitsTaken, world.bullets.alive]).toEqual([0, 0, 0, 0]);
  });

  it.each(spots.filter(({ phase }) => phase > 0))('meets the first attack of $stage/$section/$phase', (spot) => {
    const run = startAt(rulesets, practiceAt(spot));
    const boss = findBoss(run.world);
    while (!currentAttack(run.world, boss)) step(run);
    expect(run.world.progress.tick).toBeGreaterThan(seconds(1));
    expect(currentAttack(run.world, boss)).toBe(kindOf(run.world, boss).phases[spot.phase].attacks[0]);
    expect(run.world.Health.points[boss]).toBeGreaterThan(0.9 * run.world.Health.full[boss]);
  });

  it('is recorded like any run, and refused from a place that is not there', () => {
    const replay = flown(practiceAt(spots.at(-1)!), seconds(12));
    expect(reasonOf(() => complete(verify(rulesets, replay)))).toBeNull();
    for (const from of [
      { section: 50, phase: 0 },
      { section: 0, phase: 1 },
    ]) {
      expect(reasonOf(() => complete(verify(rulesets, { ...replay, setup: { ...replay.setup, from } })))).toBe(
        'damaged',
      );
    }
  });
});

describe('the culprit of a hit', () => {
  it.each(stages.map((_, index) => index + 1))('is found, with its source, throughout stage %i', (stage) => {
    const replay = flown(setupFor('campaign', { stage, difficulty: 'hard' }), seconds(170));
    const timeline = complete(chart((watch) => verify(rulesets, replay, watch)));
    const { world } = timeline.recording.run;
    const { Position, Velocity, players, enemies, bullets } = world;
    const apart = (a: number, b: number) => Math.hypot(Position.x[a] - Position.x[b], Position.y[a] - Position.y[b]);
    const culprits = timeline.hits.map((hit) => ({ hit, ...findCulprit(timeline, hit)! }));
    const shots = culprits.filter(({ pool }) => pool !== enemies);
    expect(shots.length).toBeGreaterThan(2);

    for (const { source } of shots) {
      seek(timeline, source!.tick - 1);
      expect([source!.pool === enemies, locate(world, source!) === NONE]).toEqual([true, false]);
    }
    for (const culprit of shots.filter(({ pool, source, hit }) => pool === bullets && hit > source!.tick + 1)) {
      seek(timeline, culprit.hit - 1);
      const id = locate(world, culprit);
      // A piece of a bullet that split in this very tick is not there yet.
      if (id === NONE) continue;
      expect(apart(id, players.first)).toBeLessThan(24 + Math.hypot(Velocity.x[id], Velocity.y[id]));
    }
  });

  it('names the very enemy that fired, of two alike', () => {
    const sources = new Set<number>();
    for (let seed = 1; seed <= 40; seed++) {
      const replay = flown(
        setupFor('cannon', { seed, tinker: { speed: 320, interval: 1000, shotSpeed: 120, shotSize: 2, enemies: 8 } }),
        seconds(60),
      );
      const timeline = complete(chart((watch) => verify(rulesets, replay, watch)));
      const culprit = timeline.hits.length > 0 ? findCulprit(timeline, timeline.hits[0]) : null;
      if (!culprit?.source) continue;
      const { world } = timeline.recording.run;
      seek(timeline, culprit.source.tick);
      // These shots fall straight down from the enemy's middle.
      expect(world.Position.x[locate(world, culprit)]).toBeCloseTo(world.Position.x[locate(world, culprit.source)], 2);
      sources.add(culprit.source.serial);
    }
    expect(sources.size).toBeGreaterThan(3);
  });
});
