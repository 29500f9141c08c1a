/** Moves to any tick of a recorded run, by way of snapshots that are held in memory. */
import { clamp } from '../core/maths';
import { seconds, type Ticks } from '../core/time';
import type { Recording } from './recording';
import { loadCommands, type Job, type Watch } from './replay';
import { isOver, step } from './run';
import { restoreSnapshot, takeSnapshot, type Snapshot } from './snapshot';

/** A seek steps at most this far. The gap widens along a long run, to hold its memory down. */
const LEAST_GAP = seconds(3);
const MOST_GAP = seconds(8);
const TICKS_FLOWN_PER_GAP = 240;

export interface Timeline {
  readonly recording: Recording;
  /** In order of time. The first is as far back as it can go. */
  readonly snapshots: Snapshot[];
  /** The ticks at which the player was hit. */
  readonly hits: Ticks[];
  hitsSeen: number;
  /** The last tick recorded. */
  end: Ticks;
}

export const startTimeline = (recording: Recording): Timeline => {
  const { world } = recording.run;
  const snapshots = [takeSnapshot(world)];
  return { recording, snapshots, hits: [], hitsSeen: world.tally.hitsTaken, end: world.progress.tick };
};

export const startOfTimeline = ({ snapshots }: Timeline): Ticks => snapshots[0].progress.tick;

/** Call after each tick that is recorded. */
export const extend = (timeline: Timeline): void => {
  const { recording, snapshots, hits } = timeline;
  const { world } = recording.run;
  const { tick } = world.progress;
  timeline.end = tick;
  if (world.tally.hitsTaken > timeline.hitsSeen) hits.push(tick);
  timeline.hitsSeen = world.tally.hitsTaken;
  const isDue =
    tick >= snapshots[snapshots.length - 1].progress.tick + clamp(tick / TICKS_FLOWN_PER_GAP, LEAST_GAP, MOST_GAP);
  // A snapshot holds no dead ship, and a continue needs to know where it fell.
  if (isDue && !isOver(recording.run)) snapshots.push(takeSnapshot(world));
};

/** Makes a timeline of all that `play` steps through: give it `verify` or `resume`. */
export function* chart(play: (watch: Watch) => Job<Recording>): Job<Timeline> {
  let timeline: Timeline | undefined;
  const recording = yield* play((seen) => {
    if (timeline?.recording === seen) extend(timeline);
    else timeline = startTimeline(seen);
  });
  return timeline ?? startTimeline(recording);
}

/** Plays the next recorded tick, if there is one. */
export const stepAlong = ({ recording: { run, commands }, end }: Timeline): boolean => {
  if (run.world.progress.tick >= end) return false;
  loadCommands(run, commands);
  step(run);
  return true;
};

/** Goes as near to the tick as the timeline reaches, and leaves no events to be shown or heard. */
export const seek = (timeline: Timeline, tick: Ticks): void => {
  const { world } = timeline.recording.run;
  const goal = clamp(tick, startOfTimeline(timeline), timeline.end);
  const nearest = timeline.snapshots.findLast(({ progress }) => progress.tick <= goal) ?? timeline.snapshots[0];
  if (world.progress.tick > goal || world.progress.tick < nearest.progress.tick) restoreSnapshot(world, nearest);
  for (let left = goal - world.progress.tick; left > 0; left--) stepAlong(timeline);
  world.events.count = 0;
};

/** Seeks, and forgets all that came after, so that the player can take over. From then on the run is practice. */
export const rewind = (timeline: Timeline, tick: Ticks): void => {
  seek(timeline, tick);
  const { recording, snapshots, hits } = timeline;
  const { progress, tally } = recording.run.world;
  timeline.end = progress.tick;
  timeline.hitsSeen = tally.hitsTaken;
  snapshots.length = snapshots.findLastIndex((snapshot) => snapshot.progress.tick <= progress.tick) + 1;
  hits.length = hits.findLastIndex((hit) => hit <= progress.tick) + 1;
  recording.checkpoints = recording.checkpoints.filter((checkpoint) => checkpoint.tick <= progress.tick);
  recording.setup = { ...recording.setup, practice: true };
};
