/** Flies one run and logs it, passage by passage. A passage is a section, or one attack of a boss. */
import { lookId, type Look } from '../../src/core/looks';
import type { FlightRules, Rulesets } from '../../src/core/rules/ruleset';
import type { FlightSetup } from '../../src/core/setup';
import { NO_CONTACT } from '../../src/core/sweep';
import { TICKS_PER_SECOND, type Ticks } from '../../src/core/time';
import type { Seer } from '../../src/pilot/pilot';
import { fly } from '../../src/pilot/pilots';
import { startRun } from '../../src/run/run';
import { summarise, type Summary } from '../../src/run/summary';
import { currentSection, findBoss, kindOf } from '../../src/world/lookups';
import { NONE } from '../../src/world/pool';
import type { World } from '../../src/world/world';

export interface Hit {
  readonly passage: string;
  /** Into the section. */
  readonly at: Ticks;
  readonly look: Look;
  readonly x: number;
  readonly y: number;
}

export interface Passage {
  readonly name: string;
  ticks: Ticks;
  peakBullets: number;
}

export interface Flight extends Summary {
  readonly passages: readonly Passage[];
  readonly hits: readonly Hit[];
  /** From the first phase of the last boss met to its end. */
  readonly bossTicks: Ticks;
}

export const inSeconds = (ticks: Ticks): string => (ticks / TICKS_PER_SECOND).toFixed(1);

export const describeHit = ({ passage, at, look, x, y }: Hit): string =>
  `${look} in ${passage}, ${inSeconds(at)} s in, at ${Math.round(x)}, ${Math.round(y)}`;

const looksOf = ({ catalogue }: World): Map<number, Look> =>
  new Map(
    [...catalogue.numbers.keys()].flatMap((rule) =>
      'look' in rule && typeof rule.look === 'string' ? [[lookId(rule.look), rule.look] as const] : [],
    ),
  );

const passageName = (world: World<FlightRules>, boss: number): string => {
  const { name } = currentSection(world);
  if (boss === NONE || world.Boss.phase[boss] === 0) return name;
  const phase = world.Boss.phase[boss];
  return `${name} ${phase}: ${kindOf(world, boss).phases[phase - 1].attacks[world.Boss.attack[boss]].name}`;
};

export const flyLogged = (
  rulesets: Rulesets,
  setup: FlightSetup,
  pilot: Seer,
  lives: 'usual' | 'unlimited',
): Flight => {
  const run = startRun(rulesets, setup);
  const { world } = run;
  const { contacts, players, progress, tally, Player, Position, Sprite } = world;
  const ship = players.first;
  const looks = looksOf(world);
  const passages = new Map<string, Passage>();
  const hits: Hit[] = [];
  let culprit = 0;
  let bossTicks = 0;

  const findCulprit = (): void => {
    for (let index = contacts.count - 1; index >= 0; index--) {
      if (contacts.target[index] === ship && contacts.time[index] !== NO_CONTACT) {
        culprit = Sprite.look[contacts.attacker[index]];
      }
    }
    if (lives === 'unlimited') Player.lives[ship] = world.rules.life.lives;
  };

  const log = (): void => {
    const boss = findBoss(world);
    const name = passageName(world, boss);
    const passage = passages.get(name) ?? { name, ticks: 0, peakBullets: 0 };
    passages.set(name, passage);
    passage.ticks++;
    passage.peakBullets = Math.max(passage.peakBullets, world.bullets.alive);
    if (boss !== NONE) bossTicks = world.Boss.phase[boss] === 0 ? 0 : bossTicks + 1;
    if (tally.hitsTaken === hits.length) return;
    const look = looks.get(culprit) ?? '';
    hits.push({ passage: name, at: progress.clock, look, x: Position.x[ship], y: Position.y[ship] });
  };

  // A tick's last system reaps, which moves ids, so the contacts are read just before it.
  fly({ ...run, systems: run.systems.toSpliced(-1, 0, findCulprit) }, pilot, log);
  return { ...summarise(world), passages: [...passages.values()], hits, bossTicks };
};
