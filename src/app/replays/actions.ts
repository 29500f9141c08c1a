/** What can be done with a recorded run, but for watching it. */
import type { Rulesets } from '../../core/rules/ruleset';
import type { Setup } from '../../core/setup';
import type { Ticks } from '../../core/time';
import type { Head } from '../../platform/storage/runs';
import { readChallenge, writeChallenge, type Challenge } from '../../run/challenge';
import { traceGhost } from '../../run/ghost';
import type { Result } from '../../run/records';
import { Refusal } from '../../run/refusal';
import { resume, startForeign, type Replay } from '../../run/replay';
import { chart, rewind, type Timeline } from '../../run/timeline';
import type { App } from '../app';
import type { Rival } from './keeping';
import { perform, rulesetsFor, type Pace } from './task';

/** A run to work on: one that is stored, or the one on screen. */
export interface Subject {
  readonly replay: Replay;
  readonly rulesets: Rulesets;
  readonly result: Result | null;
}

export const loadSubject = async ({ storage }: App, head: Head): Promise<Subject> => {
  const rulesets = await rulesetsFor(head);
  const replay = await storage.runs.read(head.id);
  if (!replay) throw new Refusal('gone', 'It is no longer in storage.');
  return { replay, rulesets, result: head.result };
};

/** From the last checkpoint to the end. */
export const chartEnding = ({ rulesets, replay }: Subject, pace: Pace): Promise<Timeline> =>
  pace(chart((watch) => resume(rulesets, replay, watch)));

const rivalOf = (link: string | undefined): Rival | undefined => {
  try {
    const challenge = link && readChallenge(link);
    return challenge ? { ...challenge, link, isVerified: false } : undefined;
  } catch {
    // The run matters more than its ghost.
    return undefined;
  }
};

/** Puts a suspended run back on screen, paused. */
export const takeUp = (app: App, offered: Head): Promise<void> =>
  perform(app, async (pace) => {
    const { runs } = app.storage;
    // Another tab may have played on, or taken it over.
    await runs.load();
    const head = runs.list().find(({ id }) => id === offered.id) ?? runs.suspended(offered.setup) ?? offered;
    try {
      if (head.outcome !== offered.outcome) throw new Refusal('gone', 'It has been finished.');
      const subject = await loadSubject(app, head);
      const timeline = await chartEnding(subject, pace);
      const origin = { rulesets: subject.rulesets, timeline, continues: head, rival: rivalOf(head.rival) };
      await app.play(timeline.recording, 'paused', head.ranked, origin);
    } catch (error) {
      if (error instanceof Refusal && error.reason !== 'gone') {
        // A star keeps it. Only a newer version's run is still worth offering.
        await runs.refile(head.id, { starred: true, suspended: error.reason === 'newer' && head.suspended });
      }
      throw error;
    }
  });

export const takeOver = (app: App, rulesets: Rulesets, timeline: Timeline, tick: Ticks): Promise<unknown> => {
  rewind(timeline, tick);
  return app.play(timeline.recording, 'counting', false, { rulesets, timeline });
};

/** Cannon is won against the clock, so a game that was not won leaves nothing to beat. */
export const canBeRaced = ({ mode, practice }: Setup, result: Result | null): boolean =>
  !practice && (mode !== 'cannon' || result !== null);

export const traceChallenge = async ({ replay, rulesets, result }: Subject, pace: Pace): Promise<Challenge> => {
  const { ruleset, setup, claim } = replay;
  return { ruleset, setup, name: '', result: result ?? [claim.score], ghost: await pace(traceGhost(rulesets, replay)) };
};

export const race = async (app: App, rival: Rival): Promise<void> => {
  const rulesets = await rulesetsFor(rival);
  startForeign(rulesets, rival.setup);
  await app.start(rival.setup, 'ready', { rival, rulesets });
};

export const raceStored = (app: App, head: Head, name: string): Promise<void> =>
  perform(app, async (pace) => {
    const challenge = { ...(await traceChallenge(await loadSubject(app, head), pace)), name };
    // A file gets its result only by verifying.
    const isVerified = !head.imported || head.result !== null;
    await race(app, { ...challenge, link: writeChallenge('', challenge), isVerified });
  });
