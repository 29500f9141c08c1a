/** What is left of a run to race against: how its score rose, and perhaps where it flew. */
import type { Point } from '../core/path';
import type { Rulesets } from '../core/rules/ruleset';
import type { Setup } from '../core/setup';
import { seconds, type Ticks } from '../core/time';
import { TICKS_PER_MARK } from './recording';
import { verify, type Job, type Replay } from './replay';

/** Samples spread evenly over a run, the first at its start and the last at its end. */
export type Track = readonly number[];

export interface Ghost {
  readonly ticks: Ticks;
  readonly pace: Track;
  /** In field units. Empty for a long run, where a quicker boss fight soon puts the two ships in different places. */
  readonly xs: Track;
  readonly ys: Track;
}

const LONGEST_PATH = seconds(10 * 60);

const hasPath = ({ stage, date }: Setup): boolean => stage !== null || date !== null;

/** The value at a share of the way along. */
export const along = (track: Track, share: number): number => {
  const place = Math.min(share, 1) * (track.length - 1);
  const before = Math.floor(place);
  return track[before] + (track[Math.ceil(place)] - track[before]) * (place - before);
};

export const resample = (track: Track, count: number): number[] =>
  track.length <= count ? [...track] : Array.from({ length: count }, (_, index) => along(track, index / (count - 1)));

export const paceAt = ({ pace, ticks }: Ghost, tick: Ticks): number => Math.round(along(pace, tick / ticks));

/** Writes where the ghost is, and says whether it is still flying. */
export const placeAt = ({ xs, ys, ticks }: Ghost, tick: number, place: Point): boolean => {
  if (xs.length === 0 || tick > ticks) return false;
  place.x = along(xs, tick / ticks);
  place.y = along(ys, tick / ticks);
  return true;
};

/** A run with no path needs no playing: its recorded scores give the pace. */
const paceOf = ({ scores, claim }: Replay): Track => {
  const marks = [0, ...scores];
  const stride = claim.ticks / marks.length;
  return [
    ...marks.map((_, index) => along(marks, (index * stride) / TICKS_PER_MARK / Math.max(1, scores.length))),
    claim.score,
  ];
};

export function* traceGhost(rulesets: Rulesets, replay: Replay): Job<Ghost> {
  const ticks = Math.max(1, replay.claim.ticks);
  if (!hasPath(replay.setup) || ticks > LONGEST_PATH) return { ticks, pace: paceOf(replay), xs: [], ys: [] };
  const [pace, xs, ys]: number[][] = [[], [], []];
  yield* verify(rulesets, replay, ({ run: { world } }) => {
    pace.push(world.tally.score);
    xs.push(world.Position.x[world.players.first]);
    ys.push(world.Position.y[world.players.first]);
  });
  return { ticks, pace, xs, ys };
}
