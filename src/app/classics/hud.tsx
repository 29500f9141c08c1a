/** What lies over each classic in play. */
import type { ComponentChildren, VNode } from 'preact';
import { Happening } from '../../core/events';
import type { ClassicName } from '../../core/rules/classics';
import { seconds, type Ticks } from '../../core/time';
import type { World } from '../../world/world';
import { Popups } from '../flight/popups';
import type { Spectacle } from '../session';
import { formatNumber, text } from '../text/text';
import { Icon } from '../ui/icons';
import { useGauge, useWatched } from '../ui/watch';
import { DIRECTIONS, type ThunderControls } from './controls/thunder';
import { formatSeconds } from './result';

interface HudProps {
  readonly spectacle: Spectacle;
}

const HINT: Ticks = seconds(3.5);
/** The clock shows tenths of a second. */
const CLOCK_STEP: Ticks = seconds(0.1);

interface GaugeProps extends HudProps {
  readonly kind: string;
  readonly read: (world: World) => number;
  readonly format?: (value: number) => string;
}

const Gauge = ({ spectacle: { run, framed }, kind, read, format = formatNumber }: GaugeProps): VNode => {
  const element = useGauge(
    framed,
    () => read(run.world),
    (target, value) => (target.textContent = format(value)),
  );
  return <b class={kind} ref={element} />;
};

const scoreOf = ({ tally }: World): number => tally.score;

/** The figures at the top, and for the first moments the line that says how to play. */
const Frame = ({ spectacle: { run, framed }, children }: HudProps & { children?: ComponentChildren }): VNode => {
  const isNew = useWatched(framed, () => run.world.progress.tick < HINT);
  return (
    <>
      <div class="hud-top">{children}</div>
      <div class="notices">
        {isNew && (
          <p class="tip hint" data-classic={run.setup.mode}>
            {text.howTo[run.setup.mode as ClassicName]}
          </p>
        )}
      </div>
    </>
  );
};

export const PlaneWarHud = ({ spectacle }: HudProps): VNode => (
  <>
    <Popups world={spectacle.run.world} stepped={spectacle.stepped} leastPoints={1} />
    <Frame spectacle={spectacle}>
      <Gauge spectacle={spectacle} kind="score" read={scoreOf} />
      <Gauge spectacle={spectacle} kind="aside" read={({ tally }) => tally.escaped} format={text.escapedCount} />
    </Frame>
  </>
);

export const CannonHud = ({ spectacle }: HudProps): VNode => (
  <Frame spectacle={spectacle}>
    <Gauge
      spectacle={spectacle}
      kind="score clock"
      read={({ progress }) => progress.tick - (progress.tick % CLOCK_STEP)}
      format={(ticks) => formatSeconds(ticks, 1)}
    />
    <Gauge spectacle={spectacle} kind="aside" read={({ enemies }) => enemies.alive} format={text.enemiesLeft} />
  </Frame>
);

/** Says what happened last: a hit or a crash. */
const MessageLine = ({ spectacle: { run, stepped } }: HudProps): VNode => {
  const { events, progress } = run.world;
  let latest = 0;
  // The tick that it happened on, negative for a crash, so that each is a new line.
  const news = useWatched(stepped, () => {
    for (let index = 0; index < events.count; index++) {
      if (events.type[index] === Happening.EnemyDown) latest = progress.tick;
      if (events.type[index] === Happening.ShipLost) latest = -progress.tick;
    }
    return latest;
  });
  return (
    <p class="message-line" role="status">
      {news !== 0 && (
        <b key={news} class={news < 0 ? 'crash' : undefined}>
          {news < 0 ? text.crash : text.hit}
        </b>
      )}
    </p>
  );
};

const Pad = ({ touch }: Pick<ThunderControls, 'touch'>): VNode => (
  <div class="pad" onContextMenu={(event) => event.preventDefault()}>
    {DIRECTIONS.map((name, direction) => (
      <button
        class={name}
        aria-label={text.directions[name]}
        onPointerDown={({ currentTarget, pointerId }) => {
          currentTarget.setPointerCapture(pointerId);
          touch(direction, true);
        }}
        onLostPointerCapture={() => touch(direction, false)}
        // A keyboard or a screen reader clicks with no pointer.
        onClick={({ detail }) => detail === 0 && [true, false].forEach((isDown) => touch(direction, isDown))}
      >
        <Icon name="next" />
      </button>
    ))}
  </div>
);

export const ThunderHud = ({ spectacle, touch }: HudProps & Pick<ThunderControls, 'touch'>): VNode => {
  const { Player, players } = spectacle.run.world;
  const lives = useWatched(spectacle.framed, () => Player.lives[players.first]);
  return (
    <>
      <div class="notices bounds" />
      <Frame spectacle={spectacle}>
        <Gauge spectacle={spectacle} kind="score coins" read={scoreOf} />
        <div class="lives" role="img" aria-label={text.lives(lives)}>
          {Array.from({ length: lives }, () => (
            <Icon name="life" />
          ))}
        </div>
      </Frame>
      <MessageLine spectacle={spectacle} />
      <Pad touch={touch} />
    </>
  );
};

export const RallyHud = ({ spectacle }: HudProps): VNode => {
  const round = useWatched(spectacle.framed, () => spectacle.run.world.tally.score + 1);
  return (
    <Frame spectacle={spectacle}>
      <b class="score" key={round}>
        {text.round(round)}
      </b>
      <Gauge
        spectacle={spectacle}
        kind="aside"
        read={({ Player, players }) => Player.returns[players.first]}
        format={text.returnCount}
      />
    </Frame>
  );
};

const Points = ({ spectacle: { run, framed }, player }: HudProps & { player: number }): VNode => {
  const points = useWatched(framed, () => run.world.Player.points[run.world.players.first + player]);
  return (
    <p>
      <small>{text.players[player]}</small>
      <b key={points}>{points}</b>
    </p>
  );
};

export const CrashBallHud = ({ spectacle }: HudProps): VNode => (
  <>
    <div class="notices scoreboard" role="status">
      <Points spectacle={spectacle} player={0} />
      <Points spectacle={spectacle} player={1} />
    </div>
    <Frame spectacle={spectacle}>
      <Gauge
        spectacle={spectacle}
        kind="aside"
        read={({ Ball, balls }) => Ball.rally[balls.first]}
        format={text.rallyCount}
      />
    </Frame>
  </>
);
