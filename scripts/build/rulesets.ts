import { runnerImport, type Plugin } from 'vite';
import type * as Released from '../released';

let released: typeof Released;

/** Tells the page the names of its rulesets, and ships the released ones that are no longer current, so that old runs still play. */
export const shipRulesets: Plugin = {
  name: 'ship-rulesets',
  apply: 'build',
  async config() {
    // Imported only now: as part of the configuration, every edit to the rules would restart the dev server.
    ({ module: released } = await runnerImport<typeof Released>('./scripts/released.ts'));
    return { define: { 'import.meta.env.RULESET_NAMES': released.currentRulesets } };
  },
  generateBundle() {
    this.emitFile({ type: 'asset', ...released.pastRulesetsFile() });
  },
};
