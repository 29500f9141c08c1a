import { runnerImport, type Plugin } from 'vite';

/** Ships the released rulesets that are no longer the current ones, so that old runs still play. */
export const pastRulesets = (): Plugin => ({
  name: 'past-rulesets',
  async generateBundle() {
    // Imported only now: as part of the configuration, every edit to the rules would restart the dev server.
    const { module } = await runnerImport<typeof import('./released')>('./scripts/released.ts');
    this.emitFile({ type: 'asset', ...module.pastRulesetsFile() });
  },
});
