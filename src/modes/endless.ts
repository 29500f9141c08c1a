import { DIFFICULTIES, settle } from '../core/difficulty';
import { createStream } from '../core/random';
import type { EndlessRuleset, FlightRules } from '../core/rules/ruleset';
import type { Stage } from '../core/rules/stages';
import { campaign, flightRules } from './campaign';
import type { Mode } from './mode';
import { pick, remix } from './remix';

/** A ground comes round again only after this many others, where there are that many to choose from. */
const GROUNDS_BETWEEN = 3;
/** The first stretch is from the campaign's first stages, and each one after may draw on one more. */
const FIRST_CHOICES = 2;

/**
 * Stretches of the campaign, with midbosses and bosses by turns. The difficulty steps up, and bullets
 * go on gaining speed for ever. The later stretches repeat, so a run of any length has a fixed size.
 */
export const endless: Mode<EndlessRuleset, FlightRules> = {
  rules: (draft, setup) => {
    const tiers = DIFFICULTIES.slice(DIFFICULTIES.indexOf(setup.difficulty)).map((difficulty) =>
      settle(draft, difficulty),
    );
    const { stretches, stretchesPerDifficulty, haste } = tiers[0];
    const stream = createStream(setup.seed);
    const stages: Stage[] = [];
    for (let index = 0; index < stretches; index++) {
      const tier = tiers[Math.min(Math.floor(index / stretchesPerDifficulty), tiers.length - 1)];
      const open = tier.stages.slice(0, FIRST_CHOICES + index);
      const recent = stages.slice(Math.max(0, index - Math.min(GROUNDS_BETWEEN, open.length - 1)));
      const fresh = open.filter(({ name }) => recent.every((flown) => flown.name !== name));
      stages.push(remix(stream, pick(stream, fresh), index % 2 === 0 ? 'midboss' : 'boss', tier));
    }
    const repeatsFrom = stretchesPerDifficulty * (DIFFICULTIES.length - 1);
    return { ...flightRules(tiers[0], setup, stages), repeatsFrom, haste };
  },
  begin: campaign.begin,
  systems: campaign.systems,
};
