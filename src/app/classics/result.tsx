/** How a classic's result reads. */
import type { VNode } from 'preact';
import type { ClassicName } from '../../core/rules/classics';
import { TICKS_PER_SECOND, type Ticks } from '../../core/time';
import type { Result } from '../../run/records';
import { resultOf } from '../../run/result';
import type { World } from '../../world/world';
import type { Session } from '../session';
import { formatNumber, formatTime, text } from '../text/text';
import { Figures } from '../ui/controls';

export const formatSeconds = (ticks: Ticks, decimals = 2): string =>
  text.seconds((ticks / TICKS_PER_SECOND).toFixed(decimals));

export const formatResult = (mode: ClassicName, [first, second]: Result): string =>
  mode === 'cannon' ? formatSeconds(-first) : text.results[mode](formatNumber(first), first, second);

type Row = readonly [name: string, figure: string | number];

const figuresOf = (mode: ClassicName, { tally, progress, shots, players, Player }: World): Row[] => {
  const time: Row = [text.time, formatTime(progress.tick)];
  const downed: Row = [text.downed, formatNumber(tally.downed)];
  const rows: Record<ClassicName, Row[]> = {
    'plane-war': [downed, [text.escaped, formatNumber(tally.escaped)], time],
    thunder: [downed, time],
    cannon: [downed, [text.shotsFired, shots.spawned]],
    'crash-ball': [...text.players.map((name, player): Row => [name, Player.points[players.first + player]]), time],
    rally: [time],
  };
  return rows[mode];
};

export const ClassicSummary = ({ session: { run, verdict } }: { session: Session }): VNode => {
  const mode = run.setup.mode as ClassicName;
  const result = resultOf(run);
  return (
    <>
      {result && <p class="total worded">{formatResult(mode, result)}</p>}
      {verdict?.isBest ? (
        <p class="new-best">{text.newBest}</p>
      ) : (
        verdict?.previous && <p class="quiet">{text.best(formatResult(mode, verdict.previous))}</p>
      )}
      <Figures rows={figuresOf(mode, run.world)} />
    </>
  );
};
