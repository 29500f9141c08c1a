import { join } from 'node:path';
import { rulesets } from '../content/rulesets';
import { InputError } from '../core/input-error';
import { readFile } from '../run/files';
import { Refusal } from '../run/refusal';
import { complete, verify } from '../run/replay';
import { findRulesets, PAST_RULESETS, type Shelf } from '../run/ruleset-file';
import type { Subcommand } from './options';
import { JSON_OPTION, printResult } from './result';
import { SITE } from './serve';
import { readText } from './text-files';

const shelf: Shelf = () => readText(join(SITE, PAST_RULESETS));

const usage = 'contrail verify FILE [--json]';

export const verifyCommand: Subcommand = {
  usage,
  purpose: 'Plays a replay again, and fails unless it gives the result that it claims.',
  operand: 'file',
  options: { json: JSON_OPTION },
  run: async (options) => {
    const { file } = options;
    if (file === undefined) throw new InputError(`Name the replay's file. Usage: ${usage}`);
    try {
      const contents = readFile(await readText(file));
      if (contents.kind !== 'replay') throw new Refusal('foreign', 'It is a backup, not a replay.');
      const { replay } = contents;
      const own = await findRulesets(rulesets, shelf, replay.setup.mode, replay.ruleset);
      const { run } = complete(verify(own, replay));
      if (options.json === undefined) console.log('Verified.');
      printResult(run.world, options);
    } catch (error) {
      throw error instanceof Refusal ? new InputError(`${JSON.stringify(file)}: ${error.message}`) : error;
    }
  },
};
