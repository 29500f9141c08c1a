import type { VNode } from 'preact';
import { rulesets } from '../../content/rulesets';
import { isAssisted, type Setup } from '../../core/setup';
import type { Session } from '../session';
import { formatDate, text } from '../text/text';

/** Says what a run is, such as "Stage 2 · Hard · Lance". A stored run may be of a mode that only a newer version has. */
export const describeSetup = (setup: Setup): string => {
  const { mode, stage, date, difficulty, ship, practice } = setup;
  const isKnown = Object.hasOwn(rulesets, mode);
  const parts = [
    practice && text.practice,
    stage !== null ? text.stage(stage) : isKnown ? text.modes[mode] : mode,
    date && formatDate(date),
    ...(isKnown && 'ships' in rulesets[mode] ? [text.difficulties[difficulty], text.ships[ship]] : []),
    isAssisted(setup) && text.assisted,
  ];
  return parts.filter(Boolean).join(' · ');
};

export const SetupLine = ({ session }: { session: Session }): VNode => (
  <p class="quiet">{describeSetup(session.recording.setup)}</p>
);
