/** Watching a replay, and looking back at a death. */
import type { ComponentChildren, VNode } from 'preact';
import type { Point } from '../../core/path';
import { seconds, type Ticks } from '../../core/time';
import { findCulprit, locate, type Culprit, type Identity } from '../../run/culprit';
import type { Result } from '../../run/records';
import { verify } from '../../run/replay';
import { standingOf } from '../../run/result';
import { chart, startOfTimeline } from '../../run/timeline';
import { NONE } from '../../world/pool';
import type { App, Screen } from '../app';
import { useApp } from '../context';
import { formatTime, text } from '../text/text';
import { createDemo } from '../title/demo';
import { Button } from '../ui/controls';
import { useOpeningFocus } from '../ui/page';
import { useGauge, useWatched } from '../ui/watch';
import { chartEnding, takeOver, type Subject } from './actions';
import { formatResult } from './format';
import { fatalTick, REWIND } from './keeping';
import { Marker } from './marker';
import { createPlayback, type Playback } from './playback';
import type { Pace } from './task';

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];
/** A look back begins just before the shot was fired, within these limits of the hit. */
const LEAST_LOOK = seconds(1.5);
const MOST_LOOK = seconds(3.5);
const BEFORE_SHOT = seconds(0.3);
/** More marks than this would be a solid bar. */
const MOST_HIT_MARKS = 200;

const ScrubBar = ({ playback, first }: { playback: Playback; first: Ticks }): VNode => {
  const { framed, last, timeline, run } = playback;
  const { progress } = run.world;
  const bar = useGauge<HTMLInputElement>(
    framed,
    () => progress.tick,
    (input, tick) => (input.valueAsNumber = tick),
  );
  // A look back is too short for a clock, so it counts down to the hit.
  const isLookBack = last < timeline.end;
  const grain = seconds(isLookBack ? 0.1 : 1);
  const shown = useWatched(framed, () => Math.floor((isLookBack ? last - progress.tick : progress.tick) / grain));
  const time = isLookBack ? (shown > 0 ? '−' : '') + text.seconds((shown / 10).toFixed(1)) : formatTime(shown * grain);
  const hits = timeline.hits.filter((hit) => hit >= first).slice(-MOST_HIT_MARKS);
  // Or the replay would run on from under the finger.
  const hold = (): void => {
    if (!playback.isPlaying()) return;
    playback.setPlaying(false);
    const held = new AbortController();
    const release = (): void => {
      held.abort();
      playback.setPlaying(progress.tick < last);
    };
    // A slider cancels its pointer as a finger starts to drag it, so it is the touch that tells.
    for (const type of ['touchend', 'touchcancel', 'mouseup']) addEventListener(type, release, { signal: held.signal });
  };
  return (
    <div class="scrub">
      <b>{time}</b>
      <div>
        {hits.map((hit) => (
          <i style={{ left: `${Math.min(1, (hit - first) / (last - first)) * 100}%` }} />
        ))}
        <input
          type="range"
          ref={bar}
          min={first}
          max={last}
          aria-label={text.time}
          aria-valuetext={time}
          onPointerDown={hold}
          onInput={({ currentTarget }) => playback.goTo(currentTarget.valueAsNumber)}
        />
      </div>
      {!isLookBack && <b>{formatTime(last)}</b>}
    </div>
  );
};

interface ViewerProps {
  readonly playback: Playback;
  readonly first: Ticks;
  readonly title: string;
  readonly action: VNode;
  readonly children?: ComponentChildren;
}

const Viewer = ({ playback, first, title, action, children }: ViewerProps): VNode => {
  const app = useApp();
  const { progress } = playback.run.world;
  const isPlaying = useWatched(playback.changed, playback.isPlaying);
  const speed = useWatched(playback.changed, () => playback.speed);

  const shownSpeed = `${{ 0.25: '¼', 0.5: '½' }[speed] ?? speed}×`;
  const toggle = (): void => {
    if (progress.tick >= playback.last) playback.goTo(first);
    playback.setPlaying(!isPlaying);
  };
  const changeSpeed = (): void => {
    playback.speed = SPEEDS[(SPEEDS.indexOf(speed) + 1) % SPEEDS.length];
    playback.changed.fire();
  };
  return (
    <>
      <div class="hud watched" inert>
        {playback.game.hud(playback)}
        {children}
      </div>
      <section class="screen viewer" ref={useOpeningFocus()} tabIndex={-1} aria-label={text.replay}>
        <footer>
          <h1>{title}</h1>
          <ScrubBar playback={playback} first={first} />
          <div class="row">
            <Button kind="round" icon="back" onPress={app.back}>
              {text.back}
            </Button>
            <Button kind="round" icon={isPlaying ? 'pause' : 'play'} onPress={toggle}>
              {isPlaying ? text.pause : text.play}
            </Button>
            <button class="button round" aria-label={text.playbackSpeed(shownSpeed)} onClick={changeSpeed}>
              {shownSpeed}
            </button>
            {action}
          </div>
        </footer>
      </section>
    </>
  );
};

/** The replay has the theatre for as long as its screen is open. */
const present = (app: App, playback: Playback, screen: Screen): void => {
  app.theatre.present(playback);
  playback.setPlaying(true);
  app.open(screen);
  app.watch(playback);
  const stop = app.changed.listen(() => {
    if (app.screens.includes(screen)) return;
    stop();
    app.theatre.present(app.session ?? createDemo(app));
    app.watch(null);
  });
};

/** It opens only once every hash and the result have been checked, and gives that result. */
export const watchReplay = async (app: App, { replay, rulesets }: Subject, pace: Pace): Promise<Result | null> => {
  const timeline = await pace(chart((watch) => verify(rulesets, replay, watch)));
  const result = standingOf(timeline.recording.run);
  const playback = await createPlayback(app, timeline);
  const { progress } = playback.run.world;
  const takeOverHere = (): void =>
    void takeOver(app, rulesets, timeline, progress.tick < timeline.end ? progress.tick : fatalTick(timeline) - REWIND);
  playback.goTo(0);
  const title = text.verified(formatResult({ ...replay, result }));
  const action = <Button onPress={takeOverHere}>{text.takeOver}</Button>;
  present(app, playback, () => <Viewer playback={playback} first={0} title={title} action={action} />);
  return result;
};

const CulpritMarks = ({ playback: { run, framed }, culprit }: { playback: Playback; culprit: Culprit }): VNode => {
  const { world } = run;
  const { source } = culprit;
  const placeOf = (identity: Identity, place: Point): boolean => {
    const id = locate(world, identity);
    place.x = world.Position.x[id];
    place.y = world.Position.y[id];
    return id !== NONE;
  };
  // A beam starts at its source, so it is marked where it meets the ship.
  const findCulpritNow = (place: Point): boolean =>
    placeOf(culprit, place) &&
    (culprit.pool !== world.beams || placeOf({ pool: world.players, serial: world.players.spawned }, place));
  // A source that has since been downed, or has left, is marked where it fired from.
  const findSource = (place: Point): boolean =>
    source !== null &&
    (placeOf(source, place) ||
      (world.progress.tick >= source.tick && !!Object.assign(place, { x: source.x, y: source.y })));
  return (
    <>
      <Marker kind="source" framed={framed} find={findSource}>
        <small>{text.firedFromHere}</small>
      </Marker>
      <Marker kind="culprit" framed={framed} find={findCulpritNow}>
        <small>{text.thisOne}</small>
      </Marker>
    </>
  );
};

export const explainDeath = async (app: App, subject: Subject, pace: Pace): Promise<void> => {
  const timeline = await chartEnding(subject, pace);
  const { world } = timeline.recording.run;
  const hit = fatalTick(timeline);
  const culprit = findCulprit(timeline, hit);
  const look = Math.min(MOST_LOOK, Math.max(LEAST_LOOK, hit - (culprit?.source?.tick ?? hit) + BEFORE_SHOT));
  const first = Math.max(hit - look, startOfTimeline(timeline));
  const playback = await createPlayback(app, timeline);
  // It stops on the last tick in which the culprit can still be seen.
  Object.assign(playback, { speed: 0.5, last: hit - 1 });
  playback.goTo(first);

  const cause = !culprit
    ? 'unknown'
    : culprit.pool === world.enemies
      ? 'craft'
      : culprit.pool === world.beams
        ? 'beam'
        : 'bullet';
  const retry = (): void => void takeOver(app, subject.rulesets, timeline, hit - REWIND);
  const action = (
    <Button kind="main" onPress={retry}>
      {text.retryEarlier}
    </Button>
  );
  present(app, playback, () => (
    <Viewer playback={playback} first={first} title={text.causes[cause]} action={action}>
      {culprit && <CulpritMarks playback={playback} culprit={culprit} />}
    </Viewer>
  ));
};
