/**
 * Recorded runs, suspended or finished. Each is a small head and a row of parts, so a save in play rewrites
 * only the newest part. Only the tab that made an id ever writes its parts: to go on with a stored run,
 * a tab copies it to an id of its own. That is why two tabs cannot overwrite each other.
 */
import * as v from 'valibot';
import type { Setup } from '../../core/setup';
import type { Ticks } from '../../core/time';
import { filingEntries, type Filing } from '../../run/filing';
import { beats, bestKey } from '../../run/records';
import { FORMAT_VERSION, labelEntries, type Replay } from '../../run/replay';
import { whole } from '../../run/schemas';
import type { Database, Transaction } from './database';
import { dropParts, joinParts, partsOf, readParts, writeParts, type Bulk } from './run-parts';

const headSchema = v.object({
  version: v.literal(FORMAT_VERSION),
  ...filingEntries,
  ...labelEntries,
  players: whole(2, 1),
});
export type Head = v.InferOutput<typeof headSchema>;

/** Saves one run again and again, each time from where it last did. Call it at once after a rewind. */
export type Saver = (run: Replay & Filing) => Promise<boolean>;

export interface Runs {
  /** Newest first, as last loaded or saved by this tab. */
  readonly list: () => Head[];
  /** The latest suspended run: in this set-up's slot, or in any. */
  readonly suspended: (setup?: Slot) => Head | undefined;
  /** Null if storage cannot be reached or the run is gone. Refuses a damaged one. */
  readonly read: (id: string) => Promise<(Replay & Head) | null>;
  /** Those that can be read, in one transaction. */
  readonly readMany: (ids: readonly string[]) => Promise<(Replay & Head)[]>;
  /** Stores whole runs in one transaction, and resolves to whether they are saved. An id that is in use is passed over. */
  readonly add: (runs: readonly (Replay & Filing)[]) => Promise<boolean>;
  readonly createSaver: () => Saver;
  readonly refile: (id: string, changes: Partial<Filing>) => Promise<void>;
  /** It is spared if another tab has played on since. */
  readonly remove: (head: Pick<Head, 'id' | 'claim'>) => Promise<void>;
  /** Drops what is neither recent, suspended, starred nor a best. */
  readonly prune: () => Promise<void>;
  readonly load: () => Promise<void>;
}

export const RECENT_RUNS = 20;

type Slot = Pick<Setup, 'mode' | 'stage' | 'practice'>;

/** Each mode keeps its own suspended run, and so do practice and the single stages. */
const slotOf = ({ mode, stage, practice }: Slot): string => (practice ? 'practice' : stage === null ? mode : 'stage');

/** `crypto.randomUUID` is missing on plain HTTP. */
export const createRunId = (): string =>
  Array.from(crypto.getRandomValues(new Uint32Array(3)), (part) => part.toString(36)).join('-');

const newestFirst = (heads: Iterable<Head>): Head[] => [...heads].sort((a, b) => b.at - a.at);

/** The runs that hold a record. Of equal results, the first holds it. */
export const bestsOf = (heads: readonly Head[]): Set<Head> => {
  const bests = new Map<string, Head>();
  for (const head of newestFirst(heads).reverse()) {
    const key = bestKey(head.setup);
    if (head.ranked && head.result && beats(head.result, bests.get(key)?.result ?? [])) bests.set(key, head);
  }
  return new Set(bests.values());
};

const headOf = (run: Replay & Filing): Head => v.parse(headSchema, { ...run, version: FORMAT_VERSION });

const assemble = ([head, bulk]: [Head, Bulk]): Replay & Head => ({ ...head, ...joinParts(head, bulk) });

const erase = (transaction: Transaction, id: string): Promise<unknown> =>
  Promise.all([transaction.objectStore('runs').delete(id), transaction.objectStore('parts').delete(partsOf(id))]);

export const createRuns = ({ transact, report }: Database): Runs => {
  let heads = new Map<string, Head>();

  const readHead = (entry: unknown): Head | undefined => {
    const read = v.safeParse(v.optional(headSchema), entry);
    if (read.success) return read.output;
    const isNewer = v.is(v.object({ version: whole(Infinity, FORMAT_VERSION + 1) }), entry);
    report({ cause: isNewer ? 'newer' : 'damaged', subject: 'runs' });
    return undefined;
  };

  const hold = (entries: unknown[]): Head[] => {
    const read = entries.flatMap((entry) => readHead(entry) ?? []);
    heads = new Map(read.map((head) => [head.id, head]));
    return read;
  };

  const fetchRuns = async (ids: readonly string[]): Promise<[Head, Bulk][]> => {
    const found = await transact('runs', (store, transaction) =>
      Promise.all(ids.map((id) => Promise.all([store.get(id), readParts(transaction, id)]))),
    );
    return (found ?? []).flatMap(([entry, bulk]) => {
      const head = readHead(entry);
      return head ? [[head, bulk]] : [];
    });
  };

  const createSaver = (): Saver => {
    /** What storage is known to hold. */
    let saved: { readonly ticks: Ticks; readonly checkpoints?: Replay['checkpoints'] } = { ticks: 0 };
    let latest: Head;

    const save: Saver = async (run) => {
      const head = (latest = headOf(run));
      if (run.claim.ticks < saved.ticks) saved = { ticks: run.claim.ticks };
      const { ticks: from, checkpoints } = saved;
      const wasThere = await transact('runs', async (store, transaction) => {
        const requests = Promise.all([
          store.count(head.id),
          store.put(head, head.id),
          dropParts(transaction, head.id, head.claim.ticks),
          ...writeParts(transaction, run, from, run.checkpoints !== checkpoints),
        ]);
        // A page that is closing waits for no reply, so nothing here may depend on one.
        transaction.commit();
        return (await requests)[0] > 0;
      });
      if (wasThere === undefined) return false;
      heads.set(head.id, head);
      if (wasThere || from === 0) {
        if (head === latest) saved = { ticks: head.claim.ticks, checkpoints: run.checkpoints };
        return true;
      }
      // Another tab has taken this run over, or dropped it. This tab's own goes on, whole.
      saved = { ticks: 0 };
      return head === latest && save(run);
    };
    return save;
  };

  return {
    list: () => newestFirst(heads.values()),
    suspended: (setup) =>
      newestFirst(heads.values()).find((head) => head.suspended && (!setup || slotOf(head.setup) === slotOf(setup))),
    createSaver,

    read: async (id) => (await fetchRuns([id])).map(assemble).at(0) ?? null,

    readMany: async (ids) =>
      (await fetchRuns(ids)).flatMap((found) => {
        try {
          return assemble(found);
        } catch {
          return [];
        }
      }),

    add: async (runs) => {
      const added = await transact('runs', async (store, transaction) => {
        const counts = await Promise.all(runs.map(({ id }) => store.count(id)));
        const fresh = new Map(runs.filter((_, index) => counts[index] === 0).map((run) => [headOf(run), run]));
        await Promise.all(
          [...fresh].flatMap(([head, run]) => [store.put(head, head.id), ...writeParts(transaction, run, 0, false)]),
        );
        return [...fresh.keys()];
      });
      for (const head of added ?? []) heads.set(head.id, head);
      return added !== undefined;
    },

    refile: async (id, changes) => {
      const changed = await transact('runs', async (store) => {
        const head = readHead(await store.get(id));
        if (head) await store.put(Object.assign(head, changes), id);
        return head;
      });
      if (changed) heads.set(id, changed);
    },

    remove: async ({ id, claim }) => {
      await transact('runs', async (store, transaction) => {
        if (readHead(await store.get(id))?.claim.hash !== claim.hash) return;
        await erase(transaction, id);
        heads.delete(id);
      });
    },

    prune: async () => {
      await transact('runs', async (store, transaction) => {
        const all = hold(await store.getAll());
        const bests = bestsOf(all);
        const ordinary = newestFirst(all).filter((head) => !head.suspended && !head.starred && !bests.has(head));
        for (const { id } of ordinary.slice(RECENT_RUNS)) {
          await erase(transaction, id);
          heads.delete(id);
        }
      });
    },

    load: async () => {
      await transact('runs', async (store) => hold(await store.getAll()));
    },
  };
};
