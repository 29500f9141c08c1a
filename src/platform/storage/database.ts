/** The one way in to IndexedDB. Nothing here throws: what goes wrong is reported, and the game plays on. */
import { openDB, type IDBPDatabase, type IDBPObjectStore, type IDBPTransaction } from 'idb';
import * as v from 'valibot';

const STORES = ['records', 'preferences', 'runs', 'parts'] as const;
type StoreName = (typeof STORES)[number];

export type Transaction = IDBPTransaction<unknown, StoreName[], 'readwrite'>;
export type Store = IDBPObjectStore<unknown, StoreName[], StoreName, 'readwrite'>;

export interface Trouble {
  /** `full` and `unavailable`: it was not saved, or not loaded. The others cannot be read, and are left as they are. */
  readonly cause: 'full' | 'unavailable' | 'damaged' | 'newer';
  readonly subject: Exclude<StoreName, 'parts'>;
}

export interface Database {
  /** Gives what `work` gave once the transaction has completed, which alone means saved; otherwise undefined. */
  readonly transact: <Value>(
    subject: Trouble['subject'],
    work: (store: Store, transaction: Transaction) => Promise<Value>,
  ) => Promise<Value | undefined>;
  readonly report: (trouble: Trouble) => void;
}

export const createDatabase = (report: Database['report']): Database => {
  let connection: Promise<IDBPDatabase> | null = null;

  const disconnect = (): void => {
    connection?.then((database) => database.close()).catch(() => {});
    connection = null;
  };

  // With no version named, a database that a newer build has upgraded still opens.
  const connect = (): Promise<IDBPDatabase> =>
    (connection ??= openDB('contrail', undefined, {
      upgrade: (database) => STORES.forEach((name) => database.createObjectStore(name)),
      blocking: disconnect,
    }));

  const transact: Database['transact'] = async (subject, work) => {
    // iOS drops connections in the background, so a failure earns one more try on a new one.
    for (let triesLeft = 1; ; triesLeft--) {
      let transaction: Transaction | undefined;
      try {
        transaction = (await connect()).transaction(subject === 'runs' ? ['runs', 'parts'] : [subject], 'readwrite');
        const [value] = await Promise.all([
          work(transaction.objectStore<StoreName>(subject), transaction),
          transaction.done,
        ]);
        return value;
      } catch (error) {
        const isFull = [error, transaction?.error].some((fault) => (fault as Error)?.name === 'QuotaExceededError');
        if (!isFull) disconnect();
        if (isFull || triesLeft === 0) {
          report({ cause: isFull ? 'full' : 'unavailable', subject });
          return undefined;
        }
      }
    }
  };

  return { transact, report };
};

/** Follows a key whose entry cannot be read, to make the key that stands in for it. */
export const STAND_IN = '~';

/** Reads, changes and writes one entry. One that fails its schema is stepped over and never overwritten. */
export const amend = async <Value>(
  store: Store,
  key: string,
  schema: v.GenericSchema<unknown, Value>,
  change: (held: Value | undefined) => Value,
): Promise<Value> => {
  const held = v.safeParse(v.optional(schema), await store.get(key));
  if (!held.success) return amend(store, key + STAND_IN, schema, change);
  const value = change(held.output);
  if (value !== held.output) await store.put(value, key);
  return value;
};
