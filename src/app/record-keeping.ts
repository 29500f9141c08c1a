import type { Records } from '../platform/storage/records';
import { beats } from '../run/records';
import { standingOf } from '../run/result';
import { Outcome } from '../world/state';
import type { Session } from './session';

/** Offers a run's result as a record when it ends, and notes the verdict for the results screen. */
export const keepRecord = (session: Session, records: Records): void => {
  session.changed.listen(() => {
    if (session.phase() !== 'ending') return;
    const { setup } = session.recording;
    const result = session.setsRecords ? standingOf(session.run) : null;
    const previous = records.best(setup)?.result;
    session.verdict = { previous, isBest: result !== null && beats(result, previous ?? []) };
    if (!result) return;
    const cleared = session.run.world.progress.outcome === Outcome.Cleared;
    void records.offer({ kind: 'best', setup, result: [...result], cleared, at: Date.now() });
    // Now there is something to lose. Plain HTTP has no storage manager.
    void navigator.storage?.persist();
  });
};
