/** A run: one mode's world, stepped by commands and by nothing else. */
import { CONTINUE } from '../core/command';
import type { Draft } from '../core/difficulty';
import { InputError } from '../core/input-error';
import type { CourtRules, ShooterRules } from '../core/rules/classics';
import type { FlightRules, ModeName, Rules, Rulesets, RulesOf } from '../core/rules/ruleset';
import { seedOfDate, type Setup } from '../core/setup';
import { campaign } from '../modes/campaign';
import { cannon } from '../modes/classics/cannon';
import { crashBall } from '../modes/classics/crash-ball';
import { planeWar } from '../modes/classics/plane-war';
import { rally } from '../modes/classics/rally';
import { thunder } from '../modes/classics/thunder';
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

const startMode = <Ruleset, Own extends Rules>(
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

const STARTERS: { readonly [Name in ModeName]: (rulesets: Rulesets, setup: Setup) => Run<RulesOf[Name]> } = {
  campaign: (rulesets, setup) => startMode(campaign, rulesets.campaign, setup),
  endless: (rulesets, setup) => startMode(endless, rulesets.endless, setup),
  daily: (rulesets, setup) => startMode(daily, rulesets.daily, seededByDate(setup)),
  'plane-war': (rulesets, setup) => startMode(planeWar, rulesets['plane-war'], setup),
  thunder: (rulesets, setup) => startMode(thunder, rulesets.thunder, setup),
  cannon: (rulesets, setup) => startMode(cannon, rulesets.cannon, setup),
  'crash-ball': (rulesets, setup) => startMode(crashBall, rulesets['crash-ball'], setup),
  rally: (rulesets, setup) => startMode(rally, rulesets.rally, setup),
};

export const startRun = <Name extends ModeName>(rulesets: Rulesets, setup: Setup<Name>): Run<RulesOf[Name]> =>
  STARTERS[setup.mode](rulesets, setup);

/** Whether it flies the campaign's stages. If not, it is a classic. */
export const isFlight = (run: Run): run is Run<FlightRules> => 'stages' in run.world.rules;

export const isShooter = (run: Run): run is Run<ShooterRules> => 'groundSpeed' in run.world.rules;

export const isCourt = (run: Run): run is Run<CourtRules> => 'paddles' in run.world.rules;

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
