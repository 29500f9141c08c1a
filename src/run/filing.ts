import * as v from 'valibot';
import { resultSchema } from './records';
import { momentSchema, runIdSchema } from './schemas';

/** How a run is filed on a device. */
export const filingEntries = {
  id: runIdSchema,
  at: momentSchema,
  /** Whether Continue offers it. */
  suspended: v.boolean(),
  starred: v.boolean(),
  /** Null for a run that has none: one that is unfinished or was continued, or a lost game of Cannon. */
  result: v.nullable(resultSchema),
  /** Whether it could set a record. */
  ranked: v.boolean(),
  /** Whether it came from a file, and so may be someone else's. */
  imported: v.boolean(),
  /** The challenge that a suspended run is racing. */
  rival: v.optional(v.string()),
};
const filingSchema = v.object(filingEntries);
export type Filing = v.InferOutput<typeof filingSchema>;

export const filingOf = (run: Filing): Filing => v.parse(filingSchema, run);
