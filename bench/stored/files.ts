import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeBackup } from '../../src/run/files';
import type { Filing } from '../../src/run/filing';
import type { Achievement } from '../../src/run/records';
import { complete, type Replay } from '../../src/run/replay';
import { scratchFolder } from '../support/site';

export const saveFile = (contents: string): string => {
  const path = join(scratchFolder(), 'sent.txt');
  writeFileSync(path, contents);
  return path;
};

/** A backup that holds one run so many times. They are starred, so that none is dropped. */
export const saveBackup = (replay: Replay, count: number, suspended: boolean, records: Achievement[] = []): string => {
  const filing: Omit<Filing, 'id' | 'at'> = { suspended, starred: true, imported: false, ranked: true, result: null };
  const runs = Array.from({ length: count }, (_, at) => ({ ...replay, ...filing, id: `run-${at}`, at }));
  return saveFile(complete(writeBackup({ records, preferences: {}, runs })));
};
