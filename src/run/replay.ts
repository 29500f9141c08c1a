/** A recorded run, finished or not, and how to play it again. */
import * as v from 'valibot';
import type { Rulesets } from '../core/rules/ruleset';
import type { Setup } from '../core/setup';
import { seconds, TICKS_PER_SECOND, type Ticks } from '../core/time';
import { Outcome } from '../world/state';
import { restoreCheckpoint, type Checkpoint } from './checkpoint';
import { startAt } from './practice';
import { advance, reserve, startRecording, TICKS_PER_MARK, type Recording } from './recording';
import { Refusal } from './refusal';
import type { Run } from './run';
import { rulesetNameSchema, setupSchema, whole } from './schemas';
import { summarise, type Summary } from './summary';

/** Of files, links and stored runs alike. */
export const FORMAT_VERSION = 1;
export const MOST_TICKS: Ticks = seconds(24 * 60 * 60);

/** What a list can show of a replay without loading it. */
export interface Label {
  readonly ruleset: string;
  readonly setup: Setup;
  /** `Playing` for a suspended run. */
  readonly outcome: Outcome;
  readonly claim: Summary;
}

const count = whole(Number.MAX_SAFE_INTEGER);

export const labelEntries = {
  ruleset: rulesetNameSchema,
  setup: setupSchema,
  outcome: v.enum(Outcome),
  claim: v.object({
    cleared: v.boolean(),
    ticks: whole(MOST_TICKS),
    score: count,
    hitsTaken: count,
    bombsUsed: count,
    loops: count,
    peakBullets: count,
    hash: v.pipe(v.string(), v.regex(/^[\da-f]{8}$/)),
  }),
};

export interface Replay extends Label, Readonly<Pick<Recording, 'commands' | 'hashes' | 'scores' | 'checkpoints'>> {
  readonly players: number;
}

export const marksIn = (ticks: Ticks): number => Math.floor(ticks / TICKS_PER_MARK);

/** The recording so far. It shares the recording's memory, so use it before the run is rewound. */
export const replayOf = ({ run, setup, commands, hashes, scores, checkpoints }: Recording, ruleset: string): Replay => {
  const { tick, outcome } = run.world.progress;
  const players = run.world.commands.length;
  return {
    ruleset,
    setup,
    outcome,
    claim: summarise(run.world),
    players,
    commands: commands.subarray(0, tick * players),
    hashes: hashes.subarray(0, marksIn(tick)),
    scores: scores.subarray(0, marksIn(tick)),
    checkpoints,
  };
};

/** Long work that yields the share done so far, so that a page can do it a little at a time. */
export type Job<Value> = Generator<number, Value>;

export const complete = <Value>(job: Job<Value>): Value => {
  for (;;) {
    const next = job.next();
    if (next.done) return next.value;
  }
};

const TICKS_PER_YIELD = 60;

export const loadCommands = ({ world: { commands, progress } }: Run, recorded: Int32Array): void => {
  for (let player = 0; player < commands.length; player++) {
    commands[player] = recorded[progress.tick * commands.length + player];
  }
};

/** A set-up from outside may name a stage or a place that its rules do not have. */
export const startForeign = (rulesets: Rulesets, setup: Setup): Run => {
  try {
    return startAt(rulesets, setup);
  } catch {
    throw new Refusal('damaged', 'It is damaged: its rules have no such set-up.');
  }
};

const untrue = (detail: string): Refusal => new Refusal('untrue', `The replay does not verify: ${detail}.`);

const checkClaim = ({ world }: Run, { outcome, claim }: Replay): void => {
  if (outcome === Outcome.Stopped && world.progress.outcome === Outcome.Playing) world.progress.outcome = outcome;
  const summary = summarise(world);
  for (const field of Object.keys(summary) as (keyof Summary)[]) {
    if (summary[field] !== claim[field])
      throw untrue(`it claims ${field} ${claim[field]}, but gives ${summary[field]}`);
  }
  if (outcome !== world.progress.outcome) throw untrue('it does not end as it claims');
};

/** Sees the recording before its first tick and after each one. */
export type Watch = (recording: Recording) => void;

function* playFrom(rulesets: Rulesets, replay: Replay, checkpoint?: Checkpoint, watch?: Watch): Job<Recording> {
  const { claim, commands, hashes, scores } = replay;
  const recording = startRecording(startForeign(rulesets, replay.setup));
  const { run } = recording;
  const { progress } = run.world;
  if (replay.players !== run.world.commands.length) throw untrue('it has the wrong number of players');
  reserve(recording, claim.ticks);
  if (checkpoint) {
    restoreCheckpoint(run.world, checkpoint);
    recording.commands.set(commands);
    recording.hashes.set(hashes);
    recording.scores.set(scores);
    recording.checkpoints = replay.checkpoints.filter(({ tick }) => tick <= checkpoint.tick);
  }
  watch?.(recording);
  for (let first = progress.tick, tick = first + 1; tick <= claim.ticks; tick++) {
    loadCommands(run, commands);
    advance(recording);
    if (progress.tick !== tick) throw untrue(`the run is over at tick ${progress.tick} of ${claim.ticks}`);
    const mark = tick / TICKS_PER_MARK - 1;
    if (
      Number.isInteger(mark) &&
      (recording.hashes[mark] !== hashes[mark] || recording.scores[mark] !== scores[mark])
    ) {
      throw untrue(`it differs from its recording by ${tick / TICKS_PER_SECOND} s`);
    }
    watch?.(recording);
    if (tick % TICKS_PER_YIELD === 0) yield (tick - first) / (claim.ticks - first);
  }
  checkClaim(run, replay);
  return recording;
}

/** Steps from the very start, and refuses a replay that strays from any hash or claim. */
export const verify = (rulesets: Rulesets, replay: Replay, watch?: Watch): Job<Recording> =>
  playFrom(rulesets, replay, undefined, watch);

/** A checkpoint is proved by the hashes that follow it, and a look back or a rewind needs some past to go to. */
const LEAST_LEAD = seconds(10);

/** Gives the run as it was left, still recording. It steps on from a checkpoint if it can, and from the start if not. */
export function* resume(rulesets: Rulesets, replay: Replay, watch?: Watch): Job<Recording> {
  const checkpoint = replay.checkpoints.findLast(({ tick }) => tick <= replay.claim.ticks - LEAST_LEAD);
  try {
    return yield* playFrom(rulesets, replay, checkpoint, watch);
  } catch (error) {
    if (!checkpoint) throw error;
    return yield* verify(rulesets, replay, watch);
  }
}
