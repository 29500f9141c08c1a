/** What must hold for every stage. A new stage is checked as soon as the campaign lists it. */
import { describe, expect, it } from 'vitest';
import { campaign } from '../../../src/content/campaign';
import { rulesets } from '../../../src/content/rulesets';
import { createCatalogue } from '../../../src/core/catalogue';
import { DIFFICULTIES, settle, type Difficulty } from '../../../src/core/difficulty';
import { durationOf } from '../../../src/core/path';
import type { Enemy } from '../../../src/core/rules/enemies';
import type { Stage } from '../../../src/core/rules/stages';
import type { Beam } from '../../../src/core/rules/weapons';
import { DEFAULT_SETUP } from '../../../src/core/setup';
import { PER_TICK, seconds } from '../../../src/core/time';
import { fly, pilots } from '../../../src/pilot/pilots';
import { startRun } from '../../../src/run/run';
import { currentSection, findBoss, reachesField } from '../../../src/world/lookups';
import { NONE } from '../../../src/world/pool';
import { Outcome } from '../../../src/world/state';
import { living, UNARMED } from './range';
import { badFooting, placeIn } from './survey';

const settled = DIFFICULTIES.map((difficulty) => settle(campaign, difficulty));
const { phaseRest } = settled[0];

const rulesOfType = <Rule extends Enemy | Beam>(stage: Stage, type: Rule['type']) =>
  (createCatalogue(stage).rules as (Rule | undefined)[]).filter((rule): rule is Rule => rule?.type === type);

/** The ace's flight, with lives to spare. */
const flyAce = (stage: number, difficulty: Difficulty) => {
  const run = startRun(rulesets, { ...DEFAULT_SETUP, stage, difficulty });
  const { world } = run;
  const lulls: string[] = [];
  const fullPools = new Set<string>();
  let empty = 0;
  let bossTicks = 0;
  world.Player.lives[world.players.first] = 99;
  fly(run, pilots.ace, () => {
    const boss = findBoss(world);
    if (boss !== NONE && world.Boss.phase[boss] > 0 && currentSection(world).gate === 'boss') bossTicks++;
    for (const pool of ['enemies', 'bullets', 'beams', 'warnings'] as const) {
      if (world[pool].alive === world[pool].size) fullPools.add(pool);
    }
    empty++;
    if (!living(world, world.enemies).some((id) => reachesField(world, id, 0))) return;
    if (empty > seconds(2)) lulls.push(`${(empty * PER_TICK).toFixed(1)} s before ${placeIn(world)}`);
    empty = 0;
  });
  return { world, lulls, fullPools: [...fullPools], bossSeconds: bossTicks * PER_TICK };
};

describe.each(settled[0].stages.map(({ name }, index) => [name, index + 1] as const))('%s', (_, number) => {
  const versions = settled.map(({ stages }) => stages[number - 1]);

  it('has a midboss and ends with a boss, each after a timed section', () => {
    expect(versions[0].sections.map(({ gate }) => gate).join(' ')).toMatch(/^(time )+midboss (time )+boss$/);
  });

  it('has sections long enough for their cues and fights', () => {
    for (const { name, gate, cues, duration } of versions.flatMap(({ sections }) => sections)) {
      expect(
        cues.filter(({ enemy }) => enemy.phases.length > 0),
        name,
      ).toHaveLength(gate === 'time' ? 0 : 1);
      for (const { at, enemy, path } of cues) {
        const fight = enemy.phases.reduce(
          (sum, { timeout }) => sum + timeout + phaseRest,
          durationOf(path) - phaseRest,
        );
        expect(at + (enemy.phases.length > 0 ? fight : 0), `${enemy.name} in ${name}`).toBeLessThanOrEqual(duration);
      }
    }
  });

  it('names only parts that exist, and leaves every phase something to hit', () => {
    for (const { name, parts, phases, hull } of versions.flatMap((stage) => rulesOfType<Enemy>(stage, 'enemy'))) {
      expect(
        parts.flatMap(({ enemy }) => enemy.parts),
        `parts of parts on ${name}`,
      ).toEqual([]);
      for (const { targets, opens, sheds, attacks, health } of phases) {
        const named = [...targets, ...opens, ...sheds, ...attacks.flatMap(({ partGuns }) => Object.keys(partGuns))];
        expect(
          named.filter((wanted) => !parts.some((part) => part.name === wanted)),
          name,
        ).toEqual([]);
        expect(targets.length > 0 || (health > 0 && !hull), name).toBe(true);
      }
    }
  });

  it('warns of every beam that hurts, and every mine that the ship trips, for a second', () => {
    const beams = versions.flatMap((stage) => rulesOfType<Beam>(stage, 'beam'));
    expect(beams.filter(({ searches, warning }) => !searches && warning < seconds(1))).toEqual([]);
    const enemies = versions.flatMap((stage) => rulesOfType<Enemy>(stage, 'enemy'));
    expect(enemies.filter(({ fuse }) => fuse && fuse.range > 0 && fuse.delay < seconds(1))).toEqual([]);
  });

  it('keeps land units on land and boats in water', () => {
    const unarmed = { ...rulesets, campaign: { ...campaign, ships: UNARMED } };
    expect(badFooting(startRun(unarmed, { ...DEFAULT_SETUP, stage: number }))).toEqual([]);
  });

  it('takes the ace two to three and a half minutes on normal, with the field never empty for over two seconds', () => {
    const { world, lulls, bossSeconds } = flyAce(number, 'normal');
    expect(world.progress.outcome).toBe(Outcome.Cleared);
    expect(lulls).toEqual([]);
    expect(world.progress.tick * PER_TICK).toBeGreaterThan(120);
    expect(world.progress.tick * PER_TICK).toBeLessThan(210);
    expect(bossSeconds).toBeGreaterThanOrEqual(40);
    expect(bossSeconds).toBeLessThanOrEqual(number === 1 ? 50 : 100);
  });

  it('peaks between 150 and 350 bullets on hard, and fills no pool', () => {
    const { world, fullPools } = flyAce(number, 'hard');
    expect(world.tally.peakBullets).toBeGreaterThan(150);
    expect(world.tally.peakBullets).toBeLessThan(350);
    expect(fullPools).toEqual([]);
  });
});
