/** Saves the run on screen as it goes. */
import { rulesets as currentRulesets } from '../../content/rulesets';
import type { Rulesets } from '../../core/rules/ruleset';
import { seconds, type Ticks } from '../../core/time';
import { createRunId, type Head } from '../../platform/storage/runs';
import type { Challenge } from '../../run/challenge';
import { replayOf, type Replay } from '../../run/replay';
import { standingOf } from '../../run/result';
import { nameRuleset } from '../../run/ruleset-file';
import { isOver } from '../../run/run';
import { extend, rewind, startTimeline, type Timeline } from '../../run/timeline';
import { Outcome } from '../../world/state';
import type { App } from '../app';
import type { Session } from '../session';

export interface Rival extends Challenge {
  /** Kept with a suspended run, so that the race goes on after Continue. */
  readonly link: string;
  readonly isVerified: boolean;
}

/** Where a run comes from, if it is not simply a new one. */
export interface Origin {
  /** The current ones, unless it names past rules. */
  readonly rulesets?: Rulesets;
  readonly rival?: Rival;
  /** Its past, for a practice that does not begin at its first tick. */
  readonly timeline?: Timeline;
  /** The stored run that it goes on with. */
  readonly continues?: Head;
  /** The player has chosen this run over any that is suspended. */
  readonly isChosen?: boolean;
}

export interface Keeping {
  readonly rulesets: Rulesets;
  readonly rival: Rival | undefined;
  /** The tick at which a practice took over from a replay, or 0. */
  readonly takenOverAt: Ticks;
  readonly replay: () => Replay;
  /** False while the last save has failed. */
  readonly isSaved: () => boolean;
  /** For practice alone. With no tick it goes back REWIND, from the fatal hit if there was one. */
  readonly goBack: (tick?: Ticks) => void;
  /** Files it among the recent runs, where Continue no longer offers it. */
  readonly abandon: () => void;
}

const SAVE_EVERY = seconds(1);
export const REWIND: Ticks = seconds(5);
/** A hit is fatal this soon before the end. */
const DYING = seconds(1);

/** The tick of the hit that ended a lost run, or else its last. */
export const fatalTick = ({ hits, end }: Timeline): Ticks => hits.findLast((hit) => hit > end - DYING) ?? end;

const keepings = new WeakMap<Session, Keeping>();

export const keepingOf = (session: Session): Keeping => keepings.get(session) as Keeping;

export const keepRun = (app: App, session: Session, origin: Origin): void => {
  const { runs } = app.storage;
  const { recording, run } = session;
  const { progress, tally } = run.world;
  const { mode, practice } = recording.setup;
  const { rulesets = currentRulesets, rival } = origin;
  const ruleset = nameRuleset(mode, rulesets[mode]);
  const timeline = practice ? (origin.timeline ?? startTimeline(recording)) : null;
  const replay = (): Replay => replayOf(recording, ruleset);
  let replaced = origin.continues ?? (practice ? runs.suspended(recording.setup) : undefined);
  let [id, saver] = [createRunId(), runs.createSaver()];
  let savedAt: Ticks = 0;
  let hitsSaved = tally.hitsTaken;
  let isSaved = true;

  const save = async (suspended: boolean): Promise<void> => {
    if (recording.isTorn) return;
    savedAt = progress.tick;
    hitsSaved = tally.hitsTaken;
    const result = isOver(run) ? standingOf(run) : null;
    const filed = {
      ...replay(),
      ...{ id, at: Date.now(), suspended, starred: origin.continues?.starred ?? false, imported: false },
      ...{ ranked: session.setsRecords, result: result && [...result], rival: suspended ? rival?.link : undefined },
    };
    const saving = saver(filed);
    // What ended stays as it ended. If the player flies on, that is another run.
    if (!suspended) [id, saver] = [createRunId(), runs.createSaver()];
    const wasSaved = isSaved;
    isSaved = await saving;
    if (isSaved && replaced) void runs.remove(replaced);
    if (isSaved) replaced = undefined;
    if (!suspended) await (practice ? runs.remove(filed) : runs.prune());
    if (isSaved !== wasSaved || session.phase() !== 'playing') app.changed.fire();
  };

  session.stepped.listen(() => {
    if (timeline) extend(timeline);
    const isDue = progress.tick >= savedAt + SAVE_EVERY || tally.hitsTaken !== hitsSaved;
    if (isDue && progress.outcome === Outcome.Playing) void save(true);
  });
  // Every interruption pauses, and so comes this way.
  session.changed.listen(() => {
    const isWorthAnotherTry = !isSaved && session.phase() === 'paused';
    if (progress.tick !== savedAt || isWorthAnotherTry) void save(!isOver(run));
  });

  keepings.set(session, {
    rulesets,
    rival,
    replay,
    takenOverAt: origin.continues ? 0 : progress.tick,
    isSaved: () => isSaved,
    goBack: (tick) => {
      if (!timeline) return;
      rewind(timeline, tick ?? (isOver(run) ? fatalTick(timeline) : progress.tick) - REWIND);
      session.scene.cut();
      session.enter('counting');
    },
    abandon: () => {
      if (progress.tick > 0 && !isOver(run)) void save(false);
    },
  });
};
