/** Work that may take a while, or be refused. It shows its progress, can be cancelled, and never holds up the page. */
import { render } from 'preact';
import { rulesets } from '../../content/rulesets';
import { InputError } from '../../core/input-error';
import type { Rulesets } from '../../core/rules/ruleset';
import type { Report } from '../../platform/storage/backup';
import { Refusal } from '../../run/refusal';
import type { Job, Label } from '../../run/replay';
import { findRulesets, PAST_RULESETS, type Shelf } from '../../run/ruleset-file';
import type { App } from '../app';
import { text } from '../text/text';
import { Button } from '../ui/controls';

/** Does a job a slice at a time, filling the bar up to `until`. The job that fills it is the last. */
export type Pace = <Value>(job: Job<Value>, until?: number) => Promise<Value>;

const SLICE_MS = 30;

class Cancelled extends Error {}

export const perform = async (app: App, task: (pace: Pace, report: Report) => Promise<unknown>): Promise<void> => {
  const { screens, session } = app;
  const dialog = document.body.appendChild(document.createElement('dialog'));
  const show = (share?: number): void =>
    render(
      <>
        <progress aria-label={text.loading} value={share} />
        <Button onPress={() => dialog.close()}>{text.cancel}</Button>
      </>,
      dialog,
    );

  const stopIfCancelled = (): void => {
    if (!dialog.open || app.screens !== screens || app.session !== session) throw new Cancelled();
  };

  /** What is filled of the bar. A job goes on from there. */
  let reported = 0;
  const report: Report = (share) => {
    stopIfCancelled();
    show((reported = share));
  };

  const pace: Pace = async (job, until = 1) => {
    for (let sliceEnd = performance.now() + SLICE_MS; ;) {
      stopIfCancelled();
      const next = job.next();
      if (next.done) {
        reported = until;
        // The next screen could not take the focus from under it.
        if (until === 1) dialog.close();
        return next.value;
      }
      if (performance.now() < sliceEnd) continue;
      show(reported + (until - reported) * next.value);
      await new Promise((resolve) => setTimeout(resolve));
      sliceEnd = performance.now() + SLICE_MS;
    }
  };

  app.say(null);
  show();
  dialog.showModal();
  try {
    await task(pace, report);
  } catch (error) {
    if (error instanceof Refusal) app.say(text.refusals[error.reason]);
    else if (error instanceof InputError) app.say(text.badLink(error));
    else if (!(error instanceof Cancelled)) throw error;
  } finally {
    dialog.close();
    dialog.remove();
  }
};

const shelf: Shelf = async () => (await fetch(PAST_RULESETS)).text();

export const rulesetsFor = ({ setup, ruleset }: Pick<Label, 'setup' | 'ruleset'>): Promise<Rulesets> =>
  findRulesets(rulesets, shelf, setup.mode, ruleset);
