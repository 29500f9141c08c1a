import { ruleOf } from '../src/core/catalogue';
import { Happening } from '../src/core/events';
import type { Attack, Enemy, Phase } from '../src/core/rules/enemies';
import type { FlightRules } from '../src/core/rules/ruleset';
import type { Pattern } from '../src/core/rules/weapons';
import { announce } from '../src/world/announce';
import { beginPath } from '../src/world/flight-path';
import { carrierOf, findBoss, kindOf } from '../src/world/lookups';
import { clearThreats } from '../src/world/loot';
import { NONE } from '../src/world/pool';
import type { System } from '../src/world/space';
import { arm, setHealth, wear } from '../src/world/spawn';
import type { World } from '../src/world/world';

const SILENCE: Pattern = [];

/** Takes a boss through its phases, and each phase through its attacks. After the last it is left with no health. */
export const bossPhases: System<World<FlightRules>> = (world) => {
  const { enemies, catalogue, progress, rules, Presence, Boss, Health, Attachment, Flight } = world;

  const isPartOf = (id: number, boss: number): boolean => Presence.serial[id] !== 0 && carrierOf(world, id) === boss;
  const partName = (id: number): string => ruleOf(catalogue, Attachment.part, id).name;
  const isNamed = (id: number, boss: number, names: readonly string[]): boolean =>
    isPartOf(id, boss) && names.includes(partName(id));

  const armAll = (boss: number, attack: Attack | null): void => {
    arm(world, boss, attack?.guns ?? SILENCE);
    for (let id = enemies.first; id < enemies.end; id++) {
      if (isPartOf(id, boss)) arm(world, id, attack?.partGuns[partName(id)] ?? SILENCE);
    }
  };

  const breakParts = (boss: number, names: readonly string[]): void => {
    for (let id = enemies.first; id < enemies.end; id++) {
      if (isNamed(id, boss, names)) Health.points[id] = 0;
    }
  };

  /** A boss that is fought through its parts has what health they have left. */
  const poolHealth = (boss: number, { targets }: Phase): void => {
    Health.points[boss] = 0;
    for (let id = enemies.first; id < enemies.end; id++) {
      if (isNamed(id, boss, targets)) Health.points[boss] += Math.max(0, Health.points[id]);
    }
  };

  const beginPhase = (boss: number, { phases, hull }: Enemy, rest: number): void => {
    const phase = phases[Boss.phase[boss]++];
    Boss.phaseAge[boss] = -rest;
    Boss.attackAge[boss] = -rest;
    Boss.attack[boss] = 0;
    Health.safeUntil[boss] = progress.tick + rest;
    Health.covered[boss] = hull || phase.targets.length > 0 ? 1 : 0;
    if (phase.body) wear(world, boss, phase.body);
    beginPath(world, boss, phase.path);
    breakParts(boss, phase.sheds);
    for (let id = enemies.first; id < enemies.end; id++) {
      if (isNamed(id, boss, phase.targets) || isNamed(id, boss, phase.opens)) Health.covered[id] = 0;
    }
    if (phase.targets.length > 0) poolHealth(boss, phase);
    setHealth(world, boss, phase.targets.length > 0 ? Health.points[boss] : phase.health);
  };

  const beginAttack = (boss: number, phase: Phase, attack: Attack): void => {
    armAll(boss, attack);
    const hasStrayed = ruleOf(catalogue, Flight.path, boss) !== phase.path;
    if (attack.path || hasStrayed) beginPath(world, boss, attack.path ?? phase.path);
  };

  const endPhase = (boss: number, kind: Enemy, phase: Phase): void => {
    const isBeaten = Health.points[boss] <= 0;
    announce(world, Happening.PhaseEnded, boss, isBeaten ? phase.bonus : 0);
    clearThreats(world, isBeaten ? rules.coin : null);
    armAll(boss, null);
    breakParts(boss, phase.targets);
    if (Boss.phase[boss] < kind.phases.length) beginPhase(boss, kind, rules.phaseRest);
    else Health.points[boss] = 0;
  };

  return () => {
    const boss = findBoss(world);
    if (boss === NONE) return;
    const kind = kindOf(world, boss);
    if (Boss.phase[boss] === 0) {
      // It enters unhurt, and its first phase begins on the last safe tick.
      if (Health.safeUntil[boss] > progress.tick + 1) return;
      beginPhase(boss, kind, 0);
    }
    const phase = kind.phases[Boss.phase[boss] - 1];
    const { attacks, timeout, targets } = phase;
    if (targets.length > 0) poolHealth(boss, phase);
    if (Health.points[boss] <= 0 || Boss.phaseAge[boss]++ >= timeout) return endPhase(boss, kind, phase);
    if (Boss.attackAge[boss] === attacks[Boss.attack[boss]].duration) {
      Boss.attack[boss] = (Boss.attack[boss] + 1) % attacks.length;
      Boss.attackAge[boss] = 0;
    }
    if (Boss.attackAge[boss]++ === 0) beginAttack(boss, phase, attacks[Boss.attack[boss]]);
  };
};
