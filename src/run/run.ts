/** A run: one mode's world, stepped by commands and by nothing else. */
import { settle, type Draft } from '../core/difficulty';
import type { FlightRules, Rules, Rulesets } from '../core/rules/ruleset';
import type { Setup } from '../core/setup';
import { campaign } from '../modes/campaign';
import type { Mode } from '../modes/mode';
import { Outcome } from '../world/state';
import { createGameWorld, type World } from '../world/world';

export interface Run<Own extends Rules = Rules> {
  readonly setup: Setup;
  readonly world: World<Own>;
  readonly systems: readonly (() => void)[];
}

export const startMode = <Ruleset, Own extends Rules>(
  mode: Mode<Ruleset, Own>,
  ruleset: Draft<Ruleset>,
  setup: Setup,
): Run<Own> => {
  const world = createGameWorld(mode.rules(settle(ruleset, setup.difficulty), setup), setup.seed);
  mode.begin(world);
  return { setup, world, systems: mode.systems.map((system) => system(world)) };
};

export const startRun = (rulesets: Rulesets, setup: Setup): Run<FlightRules> =>
  startMode(campaign, rulesets.campaign, setup);

export const isOver = ({ world }: Run): boolean => world.progress.outcome !== Outcome.Playing;

/** Plays one tick of the commands in `world.commands`. A run that is over stays as it ended. */
export const step = (run: Run): void => {
  const { world, systems } = run;
  world.events.count = 0;
  if (isOver(run)) return;
  world.progress.tick++;
  for (let index = 0; index < systems.length; index++) systems[index]();
  world.tally.peakBullets = Math.max(world.tally.peakBullets, world.bullets.alive);
};
