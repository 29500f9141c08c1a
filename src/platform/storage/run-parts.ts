/** A stored run's bulk: its commands and marks in parts of 20 s under the keys `[id, n]`, and its checkpoints. */
import * as v from 'valibot';
import type { Ticks } from '../../core/time';
import type { Filing } from '../../run/filing';
import { TICKS_PER_MARK } from '../../run/recording';
import { Refusal } from '../../run/refusal';
import { marksIn, MOST_TICKS, type Label, type Replay } from '../../run/replay';
import { parse, whole } from '../../run/schemas';
import type { Transaction } from './database';

const MARKS_PER_PART = 4;
const TICKS_PER_PART = MARKS_PER_PART * TICKS_PER_MARK;
const CHECKPOINTS = -1;

const partSchema = v.object({
  commands: v.instance(Int32Array),
  hashes: v.instance(Int32Array),
  scores: v.instance(Float64Array),
});

/** Checkpoints only save time, so a run does without those that cannot be read. */
const checkpointsSchema = v.fallback(
  v.array(
    v.object({
      tick: whole(MOST_TICKS),
      numbers: v.record(v.string(), v.record(v.string(), v.pipe(v.number(), v.finite()))),
      columns: v.record(v.string(), v.union([v.instance(Int32Array), v.instance(Float32Array)])),
      looks: v.array(v.string()),
    }),
  ),
  [],
);

export const partsOf = (id: string, from = CHECKPOINTS): IDBKeyRange => IDBKeyRange.bound([id, from], [id, Infinity]);

/** Drops the parts that a rewind to this tick has left behind. */
export const dropParts = (transaction: Transaction, id: string, ticks: Ticks): Promise<void> =>
  transaction.objectStore('parts').delete(partsOf(id, Math.ceil(ticks / TICKS_PER_PART)));

/** Writes every part from the one that holds the tick `from`. */
export const writeParts = (
  transaction: Transaction,
  { id, claim, players, commands, hashes, scores, checkpoints }: Replay & Filing,
  from: Ticks,
  withCheckpoints: boolean,
): Promise<unknown>[] => {
  const store = transaction.objectStore('parts');
  const count = Math.ceil(claim.ticks / TICKS_PER_PART);
  const requests: Promise<unknown>[] = [];
  if (withCheckpoints) requests.push(store.put(checkpoints, [id, CHECKPOINTS]));
  for (let index = Math.floor(from / TICKS_PER_PART); index < count; index++) {
    const span = (size: number): [number, number] => [index * size, (index + 1) * size];
    const part = {
      commands: commands.slice(...span(TICKS_PER_PART * players)),
      hashes: hashes.slice(...span(MARKS_PER_PART)),
      scores: scores.slice(...span(MARKS_PER_PART)),
    };
    requests.push(store.put(part, [id, index]));
  }
  return requests;
};

/** A run's checkpoints, if it has any, and its parts in order. */
export type Bulk = readonly [checkpoints: unknown, parts: unknown[]];

export const readParts = (transaction: Transaction, id: string): Promise<Bulk> => {
  const store = transaction.objectStore('parts');
  return Promise.all([store.get([id, CHECKPOINTS]), store.getAll(partsOf(id, 0))]);
};

export const joinParts = (
  { claim: { ticks }, players }: Label & Pick<Replay, 'players'>,
  [checkpoints, entries]: Bulk,
): Omit<Replay, keyof Label> => {
  const parts = parse(v.array(partSchema), entries);
  const join = <List extends Int32Array | Float64Array>(name: keyof (typeof parts)[number], joined: List): List => {
    if (parts.reduce((sum, part) => sum + part[name].length, 0) !== joined.length) {
      throw new Refusal('damaged', `It is damaged: some of its ${name} are missing.`);
    }
    let next = 0;
    for (const part of parts) {
      joined.set(part[name], next);
      next += part[name].length;
    }
    return joined;
  };
  return {
    players,
    commands: join('commands', new Int32Array(ticks * players)),
    hashes: join('hashes', new Int32Array(marksIn(ticks))),
    scores: join('scores', new Float64Array(marksIn(ticks))),
    checkpoints: v.parse(checkpointsSchema, checkpoints),
  };
};
