/** All that the game keeps on the device. With no storage at all it still works, from memory. */
import { createDatabase, type Trouble } from './database';
import { createPreferences, type Preferences } from './preferences';
import { createRecords, type Records } from './records';
import { createRuns, type Runs } from './runs';

export interface Storage {
  readonly records: Records;
  readonly preferences: Preferences;
  readonly runs: Runs;
}

/** In milliseconds. Safari can leave a request to open a database unanswered. */
const LONGEST_WAIT = 2000;

/** Never rejects. `onTrouble` may hear of the same trouble many times. */
export const openStorage = async (onTrouble: (trouble: Trouble) => void): Promise<Storage> => {
  const database = createDatabase(onTrouble);
  const records = createRecords(database);
  const preferences = createPreferences(database);
  const runs = createRuns(database);
  await Promise.race([
    Promise.all([records.load(), preferences.load(), runs.load()]),
    // The wait begins once the page is free to hear an answer.
    new Promise((resolve) => setTimeout(() => setTimeout(resolve, LONGEST_WAIT))),
  ]);
  return { records, preferences, runs };
};
