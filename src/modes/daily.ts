import { settle } from '../core/difficulty';
import { createStream, type RandomStream } from '../core/random';
import type { DailyRuleset, FlightRules } from '../core/rules/ruleset';
import type { Section, Stage } from '../core/rules/stages';
import type { Ticks } from '../core/time';
import { campaign, flightRules } from './campaign';
import type { Mode } from './mode';
import { pick, remix } from './remix';

/** It draws this many routes, and flies the one nearest to the length wanted. */
const DRAWS = 6;
/** A fight takes about this share of its phases' timeouts. */
const FIGHT_SHARE = 0.65;

const likelyLength = ({ gate, duration, cues }: Section, outro: Ticks): Ticks =>
  gate === 'time'
    ? duration
    : cues.flatMap(({ enemy }) => enemy.phases).reduce((sum, { timeout }) => sum + timeout * FIGHT_SHARE, outro);

const drawRoute = (stream: RandomStream, ruleset: DailyRuleset): Stage[] => {
  const opening = pick(stream, ruleset.stages);
  const others = ruleset.stages.filter((stage) => stage !== opening);
  const closing = others.length > 0 ? pick(stream, others) : opening;
  return [remix(stream, opening, 'midboss', ruleset), remix(stream, closing, 'boss', ruleset)];
};

/** One ground up to its midboss, and then another up to its boss. The set-up's seed must be its date's. */
export const daily: Mode<DailyRuleset, FlightRules> = {
  rules: (draft, setup) => {
    const ruleset = settle(draft, setup.difficulty);
    const stream = createStream(setup.seed);
    const misfit = (route: Stage[]): Ticks =>
      Math.abs(
        route
          .flatMap(({ sections }) => sections)
          .reduce((sum, section) => sum + likelyLength(section, ruleset.outro), 0) - ruleset.length,
      );
    const routes = Array.from({ length: DRAWS }, () => drawRoute(stream, ruleset));
    return flightRules(
      ruleset,
      setup,
      routes.reduce((best, route) => (misfit(route) < misfit(best) ? route : best)),
    );
  },
  begin: campaign.begin,
  systems: campaign.systems,
};
