/** The figures over a flight. Each piece watches its own numbers, and touches the page only when they change. */
import type { VNode } from 'preact';
import type { FlightRules } from '../../core/rules/ruleset';
import type { Run } from '../../run/run';
import { bossHealthLeft, findBoss, kindOf } from '../../world/lookups';
import { NONE } from '../../world/pool';
import type { World } from '../../world/world';
import type { Spectacle } from '../session';
import type { Signal } from '../signal';
import { formatNumber, text } from '../text/text';
import { Icon } from '../ui/icons';
import { showFill, useGauge, useWatched } from '../ui/watch';
import { Notices } from './notices';
import { Popups } from './popups';

interface Watching {
  readonly world: World<FlightRules>;
  readonly framed: Signal;
}

/** Where the HUD has to lie over the field, it fades for a ship or a bullet within this many units of its edge. */
const BAND = 84;
const MOST_LIFE_ICONS = 5;

const isBusyAround = ({ players, bullets, Presence, Position }: World, y: number): boolean => {
  if (Math.abs(Position.y[players.first] - y) < BAND) return true;
  for (let id = bullets.first; id < bullets.end; id++) {
    if (Presence.serial[id] !== 0 && Math.abs(Position.y[id] - y) < BAND) return true;
  }
  return false;
};

const showBusy = ({ classList }: HTMLElement, isBusy: number): boolean => classList.toggle('busy', isBusy === 1);

const Score = ({ world: { tally }, framed }: Watching): VNode => {
  const score = useGauge<HTMLElement>(
    framed,
    () => tally.score,
    (element, value) => (element.textContent = formatNumber(value)),
  );
  return <b class="score" ref={score} />;
};

const Multiplier = ({ world: { tally, rules }, framed }: Watching): VNode => {
  const multiplier = useWatched(framed, () => tally.multiplier);
  const hold = useGauge(framed, () => Math.ceil((tally.multiplierHold / rules.score.hold) * 20) * 5, showFill);
  return (
    <b class="multiplier" hidden={multiplier === 1}>
      <span key={multiplier}>×{multiplier}</span>
      <i ref={hold} />
    </b>
  );
};

/** One length for each phase. The last phase is on the left, so the bar drains as one. */
const BossBar = ({ world, framed }: Watching): VNode => {
  const phases = useWatched(framed, () => {
    const boss = findBoss(world);
    return boss === NONE ? 0 : kindOf(world, boss).phases.length;
  });
  const fill = useGauge(
    framed,
    () => {
      const boss = findBoss(world);
      if (boss === NONE) return 0;
      const count = kindOf(world, boss).phases.length;
      const begun = world.Boss.phase[boss];
      return begun === 0 ? 100 : Math.ceil(((count - begun + bossHealthLeft(world, boss)) / count) * 100);
    },
    showFill,
  );
  return (
    <div class="boss-bar" hidden={phases === 0} style={{ '--phases': phases }}>
      <i ref={fill} />
    </div>
  );
};

const Stores = ({ world: { Player, players, rules }, framed }: Watching): VNode => {
  const lives = useWatched(framed, () => Player.lives[players.first]);
  const power = useWatched(framed, () => Player.power[players.first]);
  return (
    <div class="stores">
      <div class="lives" role="img" aria-label={text.lives(lives)}>
        {Array.from({ length: lives > MOST_LIFE_ICONS ? 1 : lives }, () => (
          <Icon name="life" />
        ))}
        {lives > MOST_LIFE_ICONS && <b>×{lives}</b>}
      </div>
      <div class="power" role="img" aria-label={text.power(power)}>
        {rules.ship.weapons.map((_, index) => (
          <i class={index < power ? 'on' : undefined} />
        ))}
      </div>
    </div>
  );
};

const BombButton = ({ world: { Player, players }, framed, onBomb }: Watching & { onBomb?: () => void }): VNode => {
  const bombs = useWatched(framed, () => Player.bombs[players.first]);
  return (
    <button class="bomb" disabled={bombs === 0} aria-label={text.bombs(bombs)} onClick={onBomb}>
      <Icon name="bomb" />
      <b key={bombs}>{bombs}</b>
    </button>
  );
};

interface FlightHudProps {
  readonly run: Run<FlightRules>;
  readonly spectacle: Spectacle;
  readonly onBomb?: () => void;
}

export const FlightHud = ({ run, spectacle: { framed, stepped }, onBomb }: FlightHudProps): VNode => {
  const { world } = run;
  const watching = { world, framed };
  const top = useGauge<HTMLDivElement>(framed, () => Number(isBusyAround(world, 0)), showBusy);
  const bottom = useGauge<HTMLDivElement>(
    framed,
    () => Number(isBusyAround(world, world.rules.field.height)),
    showBusy,
  );
  return (
    <>
      <Popups world={world} stepped={stepped} />
      <div class="hud-top" ref={top}>
        <Score {...watching} />
        <Multiplier {...watching} />
        <BossBar {...watching} />
      </div>
      <div class="hud-bottom" ref={bottom}>
        <Stores {...watching} />
        <BombButton {...watching} onBomb={onBomb} />
      </div>
      <Notices run={run} framed={framed} />
    </>
  );
};
