import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { rulesets } from '../../src/content/rulesets';
import type { Rulesets } from '../../src/core/rules/ruleset';
import type { Ticks } from '../../src/core/time';
import { replayOf, type Replay } from '../../src/run/replay';
import { nameRuleset, PAST_RULESETS, writeArchive } from '../../src/run/ruleset-file';
import { flyAhead } from './flights';
import { builtSite, host, scratchFolder } from './site';

/** No pilot lasts two hours of Endless on its usual lives, so those runs are under rules of their own. */
const DEATHLESS: Rulesets = {
  ...rulesets,
  endless: { ...rulesets.endless, life: { ...rulesets.endless.life, lives: 50_000 } },
};

export const fly = (mode: 'campaign' | 'endless', ticks: Ticks): Replay =>
  replayOf(flyAhead({ mode }, 'looper', ticks, DEATHLESS).recording, nameRuleset(mode, DEATHLESS[mode]));

/** Hosts the game with those rules among its past ones. */
export const hostWithRules = (): Promise<string> => {
  const site = scratchFolder();
  cpSync(builtSite(), site, { recursive: true });
  const past = new Map([[nameRuleset('endless', DEATHLESS.endless), DEATHLESS.endless]]);
  writeFileSync(join(site, PAST_RULESETS), writeArchive(past));
  return host(site);
};
