/** A run: one mode's world, stepped by commands and by nothing else. */
import { CONTINUE } from '../core/command';
import type { Draft } from '../core/difficulty';
import { InputError } from '../core/input-error';
import type { FlightRules, ModeName, Rules, Rulesets } from '../core/rules/ruleset';
import { seedOfDate, type Setup } from '../core/setup';
import { campaign } from '../modes/campaign';
import { daily } from '../modes/daily';
import { endless } from '../modes/endless';
import type { Mode } from '../modes/mode';
import { Outcome } from '../world/state';
import { createGameWorld, type World } from '../world/world';

export interface Run<Own extends Rules = Rules> {
  readonly setup: Setup;
  readonly world: World<Own>;
  readonly systems: readonly (() => void)[];
  /** Null in a mode with no continues. */
  readonly revive: (() => void) | null;
}

export const startMode = <Ruleset, Own extends Rules>(
  mode: Mode<Ruleset, Own>,
  ruleset: Draft<Ruleset>,
  setup: Setup,
): Run<Own> => {
  const world = createGameWorld(mode.rules(ruleset, setup), setup.seed);
  mode.begin(world);
  return {
    setup,
    world,
    systems: mode.systems.map((system) => system(world)),
    revive: mode.revive?.bind(null, world) ?? null,
  };
};

/** The daily is the same for everyone, whatever seed it is asked for with. */
const seededByDate = (setup: Setup): Setup => {
  if (setup.date === null) throw new InputError('The daily needs a date.');
  return { ...setup, seed: seedOfDate(setup.date) };
};

const STARTERS: Readonly<Record<ModeName, (rulesets: Rulesets, setup: Setup) => Run<FlightRules>>> = {
  campaign: (rulesets, setup) => startMode(campaign, rulesets.campaign, setup),
  endless: (rulesets, setup) => startMode(endless, rulesets.endless, setup),
  daily: (rulesets, setup) => startMode(daily, rulesets.daily, seededByDate(setup)),
};

export const startRun = (rulesets: Rulesets, setup: Setup): Run<FlightRules> => STARTERS[setup.mode](rulesets, setup);

export const isOver = ({ world }: Run): boolean => world.progress.outcome !== Outcome.Playing;

export const canContinue = ({ world, revive }: Run): boolean =>
  revive !== null && world.progress.outcome === Outcome.Lost;

/** Plays one tick of the commands in `world.commands`. A run that is over stays as it ended, unless it is continued. */
export const step = (run: Run): void => {
  const { world, systems } = run;
  world.events.count = 0;
  if ((world.commands[0] & CONTINUE) !== 0 && canContinue(run)) {
    world.progress.outcome = Outcome.Playing;
    run.revive?.();
  }
  if (isOver(run)) return;
  world.progress.tick++;
  for (let index = 0; index < systems.length; index++) systems[index]();
  world.tally.peakBullets = Math.max(world.tally.peakBullets, world.bullets.alive);
};
