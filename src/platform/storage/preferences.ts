import * as v from 'valibot';
import { amend, STAND_IN, type Database } from './database';

export interface Preference<Value extends object> {
  readonly get: () => Value;
  /** Takes effect at once, and resolves to whether it is saved. Fields that another tab has changed are kept. */
  readonly update: (changes: Partial<Value>) => Promise<boolean>;
}

export interface Preferences {
  /**
   * A named group of values. `defaults` stand until something readable is stored. Make a field that is
   * added in a later version `v.optional` with a default, so that what players have stored still passes.
   */
  readonly open: <Value extends object>(
    name: string,
    schema: v.GenericSchema<unknown, Value>,
    defaults: Value,
  ) => Preference<Value>;
  /** Everything stored, unread, for a backup. */
  readonly all: () => Record<string, unknown>;
  /** Takes the groups of a backup that have never been set here. */
  readonly adopt: (groups: Record<string, unknown>) => Promise<boolean>;
  readonly load: () => Promise<void>;
}

export const createPreferences = ({ transact, report }: Database): Preferences => {
  const stored = new Map<string, unknown>();
  /** Counts the times that `stored` has been filled, so that each group knows when to read it again. */
  let loads = 0;

  const load = async (): Promise<void> => {
    await transact('preferences', async (store) => {
      const [names, values] = await Promise.all([store.getAllKeys(), store.getAll()]);
      names.forEach((name, index) => stored.set(name as string, values[index]));
      loads++;
    });
  };

  const open: Preferences['open'] = (name, schema, defaults) => {
    type Value = typeof defaults;
    let value = defaults;
    let unsaved: Partial<Value> = {};
    let loadsSeen = 0;

    const read = (key: string): Value => {
      if (!stored.has(key)) return defaults;
      const entry = v.safeParse(schema, stored.get(key));
      if (entry.success) return entry.output;
      if (!stored.has(key + STAND_IN)) report({ cause: 'damaged', subject: 'preferences' });
      return read(key + STAND_IN);
    };

    const get = (): Value => {
      if (loadsSeen !== loads) value = { ...read(name), ...unsaved };
      loadsSeen = loads;
      return value;
    };

    const update = async (changes: Partial<Value>): Promise<boolean> => {
      value = { ...get(), ...changes };
      const batch = (unsaved = { ...unsaved, ...changes });
      const saved = await transact('preferences', (store) =>
        amend(store, name, schema, (held) => ({ ...(held ?? defaults), ...batch })),
      );
      if (saved && unsaved === batch) unsaved = {};
      return saved !== undefined;
    };

    return { get, update };
  };

  const adopt: Preferences['adopt'] = async (groups) => {
    const saved = await transact('preferences', async (store) => {
      for (const [name, group] of Object.entries(groups)) if (!(await store.count(name))) await store.put(group, name);
      return true;
    });
    await load();
    return saved ?? false;
  };

  return { open, all: () => Object.fromEntries(stored), adopt, load };
};
