import { rulesets } from '../../../src/content/rulesets';
import { readFile } from '../../../src/run/files';
import { hashWorld } from '../../../src/run/hash';
import { complete, verify } from '../../../src/run/replay';
import { findRulesets } from '../../../src/run/ruleset-file';

/** Plays a replay's file to its end, in Node or in a browser. `archive` is the text of the released rulesets. */
export const hashReplay = async ({ file, archive }: { file: string; archive: string }) => {
  const contents = readFile(file);
  if (contents.kind !== 'replay') throw new Error('It is no replay.');
  const { replay } = contents;
  const own = await findRulesets(rulesets, async () => archive, replay.setup.mode, replay.ruleset);
  return hashWorld(complete(verify(own, replay)).run.world);
};
