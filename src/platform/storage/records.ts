import * as v from 'valibot';
import type { Difficulty } from '../../core/difficulty';
import type { Medal } from '../../core/medals';
import type { Setup, Spot } from '../../core/setup';
import { achievementSchema, bestKey, keyOf, medalsKey, merge, type Achievement, type Best } from '../../run/records';
import { amend, type Database } from './database';

/** Reads come from memory, and show an offer at once, saved or not. */
export interface Records {
  readonly best: (setup: Setup) => Best | undefined;
  /** The stage counts from 1. */
  readonly medals: (stage: number, difficulty: Difficulty) => readonly Medal[];
  /** The furthest point of the campaign that has been flown to, on any difficulty. */
  readonly reach: () => Spot;
  readonly all: () => Achievement[];
  /** Keeps whatever improves on what is held, and resolves to whether all is saved. What is not goes with the next offer. */
  readonly offer: (...achievements: Achievement[]) => Promise<boolean>;
  /** Takes in what is stored, which another tab may have raised. */
  readonly load: () => Promise<void>;
}

const START: Spot = { stage: 1, section: 0, phase: 0 };

export const createRecords = ({ transact, report }: Database): Records => {
  const held = new Map<string, Achievement>();
  const unsaved = new Set<Achievement>();

  /** Gives what is now held, if that has changed. */
  const hold = (offer: Achievement): Achievement | null => {
    const before = held.get(keyOf(offer));
    const after = merge(before, offer);
    held.set(keyOf(offer), after);
    return after === before ? null : after;
  };

  const find = <Kind extends Achievement['kind']>(key: string): (Achievement & { kind: Kind }) | undefined =>
    held.get(key) as (Achievement & { kind: Kind }) | undefined;

  return {
    best: (setup) => find<'best'>(bestKey(setup)),
    medals: (stage, difficulty) => find<'medals'>(medalsKey(stage, difficulty))?.medals ?? [],
    reach: () => find<'reach'>('reach') ?? START,
    all: () => [...held.values()],

    offer: async (...achievements) => {
      for (const raised of achievements.map(hold)) if (raised) unsaved.add(raised);
      const batch = [...unsaved];
      if (batch.length === 0) return true;
      const saved = await transact('records', async (store) => {
        for (const offer of batch)
          hold(await amend(store, keyOf(offer), achievementSchema, (old) => merge(old, offer)));
        return true;
      });
      if (saved) for (const offer of batch) unsaved.delete(offer);
      return saved ?? false;
    },

    load: async () => {
      for (const entry of (await transact('records', (store) => store.getAll())) ?? []) {
        const read = v.safeParse(achievementSchema, entry);
        if (read.success) hold(read.output);
        else report({ cause: 'damaged', subject: 'records' });
      }
    },
  };
};
