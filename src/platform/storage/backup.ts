/** Moves everything between storage and a backup. */
import { MOST_BACKUP_TICKS, type Backup } from '../../run/files';
import type { Filing } from '../../run/filing';
import type { Replay } from '../../run/replay';
import { bestsOf, type Head } from './runs';
import type { Storage } from './storage';

/** Keeps the file under the size limit: a tick takes at most about four characters. */
const MOST_TICKS_PACKED = Math.min(MOST_BACKUP_TICKS, 7_000_000);

/** Runs that cannot be read, or for which there is no room, are counted in `leftOut`. The dearest go in first. */
export const gatherBackup = async (
  { records, preferences, runs }: Storage,
  wants: (head: Head) => boolean,
): Promise<Backup & { leftOut: number }> => {
  await Promise.all([records.load(), preferences.load(), runs.load()]);
  const heads = runs.list().filter(wants);
  const bests = bestsOf(heads);
  const worth = (head: Head): number => (head.suspended ? 2 : Number(head.starred || bests.has(head)));
  const gathered: (Replay & Filing)[] = [];
  let room = MOST_TICKS_PACKED;
  for (const { id, claim, players } of heads.toSorted((a, b) => worth(b) - worth(a))) {
    const run = claim.ticks * players <= room ? await runs.read(id).catch(() => null) : null;
    if (!run) continue;
    gathered.push(run);
    room -= claim.ticks * players;
  }
  return {
    records: records.all(),
    preferences: preferences.all(),
    runs: gathered,
    leftOut: heads.length - gathered.length,
  };
};

/** Adds and raises, and takes nothing away. Resolves to whether all of it is saved. */
export const mergeBackup = async ({ records, preferences, runs }: Storage, backup: Backup): Promise<boolean> => {
  await runs.load();
  const known = new Set(runs.list().map(({ id }) => id));
  const saves = [await records.offer(...backup.records), await preferences.adopt(backup.preferences)];
  for (const run of backup.runs) if (!known.has(run.id)) saves.push(await runs.createSaver()(run));
  return saves.every(Boolean);
};
