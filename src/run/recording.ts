/**
 * Writes a run down as it is played. Everything is filed under its tick, so a run that is rewound
 * records over its abandoned future. An ordinary tick allocates nothing.
 */
import type { Column } from '../core/columns';
import type { Rules } from '../core/rules/ruleset';
import type { Assists, Setup } from '../core/setup';
import { seconds, type Ticks } from '../core/time';
import { takeCheckpoint, type Checkpoint } from './checkpoint';
import { hashWorld } from './hash';
import { isOver, step, type Run } from './run';

export const TICKS_PER_MARK: Ticks = seconds(5);
/** Enough that a campaign never has to grow its lists in play. */
const FIRST_CAPACITY = seconds(30 * 60);
/** A mode with no stages, or a stage that drags on, gets a checkpoint this often. */
const LONGEST_STRETCH = seconds(4 * 60);

export interface Recording<Own extends Rules = Rules> {
  readonly run: Run<Own>;
  /** The run's set-up, with the most help that it has had at any time. */
  setup: Setup;
  /** Each tick's, player by player. Those past the run's tick mean nothing. */
  commands: Int32Array;
  /** The state's hash and the score, after every TICKS_PER_MARK. */
  hashes: Int32Array;
  scores: Float64Array;
  /** The last two, oldest first: a look back at a death may reach past the newest. */
  checkpoints: readonly Checkpoint[];
  /** An error has left the world in the middle of a tick, so it must not be saved over a sound one. */
  isTorn: boolean;
}

/** The run must be at its first tick. */
export const startRecording = <Own extends Rules>(run: Run<Own>): Recording<Own> => ({
  run,
  setup: run.setup,
  commands: new Int32Array(FIRST_CAPACITY * run.world.commands.length),
  hashes: new Int32Array(FIRST_CAPACITY / TICKS_PER_MARK),
  scores: new Float64Array(FIRST_CAPACITY / TICKS_PER_MARK),
  checkpoints: [],
  isTorn: false,
});

const doubled = <List extends Column | Float64Array>(list: List, Kind: new (length: number) => List): List => {
  const grown = new Kind(list.length * 2);
  grown.set(list);
  return grown;
};

/** Makes room for a run of this length. */
export const reserve = (recording: Recording, ticks: Ticks): void => {
  while (ticks > recording.hashes.length * TICKS_PER_MARK) {
    recording.commands = doubled(recording.commands, Int32Array);
    recording.hashes = doubled(recording.hashes, Int32Array);
    recording.scores = doubled(recording.scores, Float64Array);
  }
};

/** Writes down the tick that was just stepped. */
export const noteTick = (recording: Recording): void => {
  const { run, checkpoints } = recording;
  const { commands, progress, tally } = run.world;
  const { tick } = progress;
  reserve(recording, tick);
  recording.commands.set(commands, (tick - 1) * commands.length);
  if (tick % TICKS_PER_MARK === 0) {
    recording.hashes[tick / TICKS_PER_MARK - 1] = parseInt(hashWorld(run.world), 16);
    recording.scores[tick / TICKS_PER_MARK - 1] = tally.score;
  }
  const last = checkpoints.at(-1);
  const isDue =
    progress.stagesCleared > (last?.numbers.progress.stagesCleared ?? 0) || tick >= (last?.tick ?? 0) + LONGEST_STRETCH;
  if (isDue && !isOver(run)) recording.checkpoints = [...checkpoints.slice(-1), takeCheckpoint(run.world)];
};

/** Use in place of `step`: plays one tick of `world.commands`, and records it unless the run was over. */
export const advance = (recording: Recording): void => {
  const { progress } = recording.run.world;
  const before = progress.tick;
  recording.isTorn = true;
  step(recording.run);
  if (progress.tick !== before) noteTick(recording);
  recording.isTorn = false;
};

/** Call when play begins or resumes. Help that is switched off again still marks the run. */
export const noteAssists = (recording: Recording, { speed, slowsWhenLifted }: Assists): void => {
  const before = recording.setup.assists;
  if (speed >= 1 && !slowsWhenLifted) return;
  const assists = {
    speed: Math.min(speed, before?.speed ?? 1),
    slowsWhenLifted: slowsWhenLifted || before?.slowsWhenLifted === true,
  };
  recording.setup = { ...recording.setup, assists };
};
