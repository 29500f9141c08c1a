/** Starting a stage part of the way through. */
import type { FlightRules, Rulesets } from '../core/rules/ruleset';
import type { Section } from '../core/rules/stages';
import type { Setup, Spot } from '../core/setup';
import { PER_TICK, seconds, type Ticks } from '../core/time';
import { findBoss, kindOf } from '../world/lookups';
import { killAll, NONE, reap } from '../world/pool';
import { createTally } from '../world/state';
import type { World } from '../world/world';
import { isFlight, startRun, step, type Run } from './run';
import { restoreSnapshot, takeSnapshot } from './snapshot';

/** No boss takes this long to arrive. */
const LONGEST_PRELUDE = seconds(60);

/** How many phases a section's boss or midboss has; 0 if it has neither. */
export const phasesOf = ({ cues }: Section): number => Math.max(0, ...cues.map(({ enemy }) => enemy.phases.length));

/** Where a campaign run has got to. */
export const spotOf = ({ setup, world }: Run): Spot => {
  const boss = findBoss(world);
  const phase = boss === NONE ? 0 : Math.max(0, world.Boss.phase[boss] - 1);
  return { stage: setup.stage ?? world.progress.stage + 1, section: world.progress.section, phase };
};

/** The ship has the power that the supplies so far would have given it. */
const skipSections = ({ rules, progress, players, Player }: World<FlightRules>, section: number): void => {
  const passed = rules.stages[0].sections.slice(0, section);
  const supplies = passed.flatMap(({ cues }) => cues).filter(({ carries }) => carries === rules.powerUp).length;
  progress.section = section;
  progress.distance = passed.reduce((sum, { duration, groundSpeed }) => sum + duration * groundSpeed * PER_TICK, 0);
  Player.power[players.first] = Math.min(Player.power[players.first] + supplies, rules.ship.weapons.length);
};

/** Plays from `length` ticks before tick 0, when nothing can be hurt, timing out each earlier phase. Gives the ticks used. */
const playPrelude = (run: Run, phase: number, length: Ticks): Ticks => {
  const { world } = run;
  const { progress, Boss } = world;
  for (progress.tick = -length; progress.tick < 0;) {
    step(run);
    const boss = findBoss(world);
    if (boss === NONE || Boss.phase[boss] === 0) continue;
    if (Boss.phase[boss] > phase) break;
    Boss.phaseAge[boss] = kindOf(world, boss).phases[Boss.phase[boss] - 1].timeout;
  }
  return progress.tick + length;
};

/** The boss's own systems take it through its phases, so it is in the very shape that it has in a real fight. */
const skipPhases = (run: Run, phase: number): void => {
  const { world } = run;
  const start = takeSnapshot(world);
  const length = playPrelude(run, phase, LONGEST_PRELUDE);
  restoreSnapshot(world, start);
  playPrelude(run, phase, length);
  world.progress.tick = 0;
  world.events.count = 0;
  Object.assign(world.tally, createTally());
  killAll(world, world.pickups);
  reap(world, world.pickups);
};

/** Starts any run, at the place that its set-up names. */
export const startAt = (rulesets: Rulesets, setup: Setup): Run => {
  const run = startRun(rulesets, setup);
  if (!setup.from) return run;
  const { section, phase } = setup.from;
  if (
    !setup.practice ||
    !isFlight(run) ||
    phase >= Math.max(1, phasesOf(run.world.rules.stages[0].sections[section]))
  ) {
    throw new RangeError('There is no such place to practise.');
  }
  skipSections(run.world, section);
  if (phase > 0) skipPhases(run, phase);
  return run;
};
