import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { runnerImport, type Plugin } from 'vite';

/** Every ruleset that a release has had, each in a file of its name. */
export const RELEASED = 'src/content/released';

/** Ships the released rulesets that are no longer the current ones, so that old runs still play. */
export const pastRulesets = (): Plugin => ({
  name: 'past-rulesets',
  async generateBundle() {
    if (!existsSync(RELEASED)) return;
    // Imported only now: as part of the configuration, every edit to the rules would restart the dev server.
    const { module } = await runnerImport<typeof import('./current-rulesets')>('./scripts/current-rulesets.ts');
    for (const file of readdirSync(RELEASED)) {
      if (module.currentRulesets.some(({ name }) => file === `${name}.json`)) continue;
      this.emitFile({ type: 'asset', fileName: `rulesets/${file}`, source: readFileSync(join(RELEASED, file)) });
    }
  },
});
