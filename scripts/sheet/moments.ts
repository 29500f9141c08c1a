/** Flies a stage once with no picture, to find the ticks that a sheet should show. */
import { rulesets } from '../../src/content/rulesets';
import type { Command } from '../../src/core/command';
import { InputError } from '../../src/core/input-error';
import type { FlightRules } from '../../src/core/rules/ruleset';
import { TICKS_PER_SECOND } from '../../src/core/time';
import { PILOT_NAMES, pilots } from '../../src/pilot/pilots';
import { parseChoice, parseSetup, parseWhole } from '../../src/run/parse-setup';
import { isOver, startRun, step, type Run } from '../../src/run/run';
import { currentAttack, currentSection, findBoss } from '../../src/world/lookups';
import { killAll, NONE } from '../../src/world/pool';
import type { Request } from './request';

/** One tick of the flight. */
export interface Moment {
  readonly command: Command;
  readonly section: string;
  readonly attack: string | undefined;
  readonly caption: string;
}

export const beginStage = ({ stage = '1', difficulty, ship }: Request): Run<FlightRules> =>
  startRun(rulesets, { ...parseSetup({ stage, difficulty, ship }, rulesets), mode: 'campaign' });

/** A step in which hits are shrugged off. For a sheet of attacks the ship's shots vanish, so that every attack has its turn. */
export const stepUnharmed = (run: Run<FlightRules>, command: Command, { bosses, attack }: Request): void => {
  const { world } = run;
  world.commands[0] = command;
  step(run);
  world.Player.struck[world.players.first] = 0;
  world.Health.points[world.players.first] = 1;
  if ((bosses || attack) && findBoss(world) !== NONE) killAll(world, world.shots);
};

export const flyStage = (request: Request): Moment[] => {
  const run = beginStage(request);
  const { world } = run;
  const play = (command: Command): void => stepUnharmed(run, command, request);
  const pilot = pilots[parseChoice('pilot', request.pilot ?? 'ace', PILOT_NAMES)](world, run.setup.seed, play);
  const moments: Moment[] = [];
  while (!isOver(run)) {
    const command = pilot();
    play(command);
    const boss = findBoss(world);
    const section = currentSection(world).name;
    const attack = boss === NONE ? undefined : currentAttack(world, boss)?.name;
    const time = (world.progress.clock / TICKS_PER_SECOND).toFixed(1);
    const caption = `${section} ${time} s${attack ? `: ${attack}` : ''}, ${world.bullets.alive} bullets`;
    moments.push({ command, section, attack, caption });
  }
  return moments;
};

const namesOf = (moments: readonly Moment[], key: 'section' | 'attack'): string[] => [
  ...new Set(moments.flatMap((moment) => moment[key] ?? [])),
];

/** The first unbroken stretch of this section or attack. */
const stretchOf = (moments: readonly Moment[], key: 'section' | 'attack', name: string): readonly Moment[] => {
  const start = moments.findIndex((moment) => moment[key] === name);
  if (start < 0)
    throw new InputError(`This stage has no ${key} "${name}". It has: ${namesOf(moments, key).join(', ')}.`);
  const end = moments.findIndex((moment, index) => index > start && moment[key] !== name);
  return moments.slice(start, end < 0 ? undefined : end);
};

export const chooseMoments = (moments: readonly Moment[], { section, attack, bosses, frames }: Request): Moment[] => {
  const at = (stretch: readonly Moment[], share: number): Moment => stretch[Math.floor(stretch.length * share)];
  if (bosses) return namesOf(moments, 'attack').map((name) => at(stretchOf(moments, 'attack', name), 0.6));
  const count = parseWhole('number of frames', frames ?? '10', 1, 60);
  const stretch = attack
    ? stretchOf(moments, 'attack', attack)
    : section
      ? stretchOf(moments, 'section', section)
      : moments;
  return Array.from({ length: count }, (_, index) => at(stretch, (index + 0.5) / count));
};
