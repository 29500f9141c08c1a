import type { VNode } from 'preact';
import { isAssisted } from '../../core/setup';
import { isFlight } from '../../run/run';
import type { Session } from '../session';
import { formatDate, text } from '../text/text';

/** Says what a run is, such as "Stage 2 · Hard · Lance". */
export const SetupLine = ({ session: { run, recording } }: { session: Session }): VNode => {
  const { mode, stage, date, difficulty, ship } = recording.setup;
  const parts = [
    stage === null ? text.modes[mode] : text.stage(stage),
    date && formatDate(date),
    ...(isFlight(run) ? [text.difficulties[difficulty], text.ships[ship]] : []),
    isAssisted(recording.setup) && text.assisted,
  ];
  return <p class="quiet">{parts.filter(Boolean).join(' · ')}</p>;
};
