import { CLASSIC_NAMES } from '../../core/rules/classics';
import type { ModeName } from '../../core/rules/ruleset';
import { localDate } from '../../run/parse-setup';
import type { Result } from '../../run/records';
import type { Label } from '../../run/replay';
import { formatResult as formatClassic } from '../classics/result';
import { formatNumber, text } from '../text/text';

export const formatRecord = (mode: ModeName, [first, second = 0]: Result): string => {
  const classic = CLASSIC_NAMES.find((name) => name === mode);
  return classic ? formatClassic(classic, [first, second]) : formatNumber(first);
};

/** A run with no result shows its score, where that means anything alone. */
export const formatResult = ({ setup: { mode }, claim, result }: Label & { result: Result | null }): string => {
  if (result) return formatRecord(mode, result);
  return mode === 'cannon' || mode === 'rally' ? text.modes[mode] : formatRecord(mode, [claim.score]);
};

/** The time if it was today, and otherwise the day. */
export const formatMoment = (at: number): string =>
  new Date(at).toLocaleString(
    document.documentElement.lang,
    localDate(new Date(at)) === localDate(new Date()) ? { timeStyle: 'short' } : { dateStyle: 'medium' },
  );
