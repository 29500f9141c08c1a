/** All that the game keeps on the device. With no storage at all it still works, from memory. */
import { createDatabase, type Trouble } from './database';
import { createPreferences, type Preferences } from './preferences';
import { createRecords, type Records } from './records';

export interface Storage {
  readonly records: Records;
  readonly preferences: Preferences;
}

/** In milliseconds. Safari can leave a request to open a database unanswered. */
const LONGEST_WAIT = 2000;

/** Never rejects. `onTrouble` may hear of the same trouble many times. */
export const openStorage = async (onTrouble: (trouble: Trouble) => void): Promise<Storage> => {
  const database = createDatabase(onTrouble);
  const records = createRecords(database);
  const preferences = createPreferences(database);
  await Promise.race([
    Promise.all([records.load(), preferences.load()]),
    new Promise((resolve) => setTimeout(resolve, LONGEST_WAIT)),
  ]);
  return { records, preferences };
};
