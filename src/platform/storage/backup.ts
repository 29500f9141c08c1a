/** Moves everything between storage and a backup. */
import { MOST_BACKUP_TICKS, type Backup } from '../../run/files';
import { bestsOf, type Head } from './runs';
import type { Storage } from './storage';

/** Keeps the file under the size limit: a tick takes at most about four characters. */
const MOST_TICKS_PACKED = Math.min(MOST_BACKUP_TICKS, 7_000_000);

/** A transaction costs far more than a run does, and a much larger one would hold up the page. */
const RUNS_PER_BATCH = 50;

/** Hears the share that is done. It may throw, to stop the work. */
export type Report = (share: number) => void;

const inBatches = async <Item, Value>(
  items: readonly Item[],
  work: (batch: Item[]) => Promise<Value>,
  report?: Report,
): Promise<Value[]> => {
  const values: Value[] = [];
  for (let first = 0; first < items.length; first += RUNS_PER_BATCH) {
    report?.(first / items.length);
    values.push(await work(items.slice(first, first + RUNS_PER_BATCH)));
  }
  return values;
};

/** Runs that cannot be read, or for which there is no room, are counted in `leftOut`. The dearest go in first. */
export const gatherBackup = async (
  { records, preferences, runs }: Storage,
  wants: (head: Head) => boolean,
  report?: Report,
): Promise<Backup & { leftOut: number }> => {
  await Promise.all([records.load(), preferences.load(), runs.load()]);
  const heads = runs.list().filter(wants);
  const bests = bestsOf(heads);
  const worth = (head: Head): number => (head.suspended ? 2 : Number(head.starred || bests.has(head)));
  const ids: string[] = [];
  let room = MOST_TICKS_PACKED;
  for (const { id, claim, players } of heads.toSorted((a, b) => worth(b) - worth(a))) {
    if (claim.ticks * players > room) continue;
    ids.push(id);
    room -= claim.ticks * players;
  }
  const gathered = (await inBatches(ids, runs.readMany, report)).flat();
  return {
    records: records.all(),
    preferences: preferences.all(),
    runs: gathered,
    leftOut: heads.length - gathered.length,
  };
};

/** Adds and raises, and takes nothing away. Resolves to whether all of it is saved. */
export const mergeBackup = async (
  { records, preferences, runs }: Storage,
  backup: Backup,
  report: Report,
): Promise<boolean> => {
  const saves = [await records.offer(...backup.records), await preferences.adopt(backup.preferences)];
  return [...saves, ...(await inBatches(backup.runs, runs.add, report))].every(Boolean);
};
