import { ruleOf } from '../src/core/catalogue';
import { Happening } from '../src/core/events';
import type { Attack, Enemy } from '../src/core/rules/enemies';
import type { FlightRules } from '../src/core/rules/ruleset';
import type { Pattern } from '../src/core/rules/weapons';
import { announce } from '../src/world/announce';
import { quenchBeams } from '../src/world/beams';
import { beginPath } from '../src/world/flight-path';
import { carrierOf, findBoss, kindOf } from '../src/world/lookups';
import { mintBullet, wipeBullet } from '../src/world/loot';
import { NONE } from '../src/world/pool';
import type { System } from '../src/world/space';
import { arm, setHealth } from '../src/world/spawn';
import type { World } from '../src/world/world';

const SILENCE: Pattern = [];

/** Takes a boss through its phases, and each phase through its attacks. After the last it is left with no health. */
export const bossPhases: System<World<FlightRules>> = (world) => {
  const { enemies, bullets, catalogue, progress, rules, Presence, Boss, Health, Attachment } = world;

  const isPartOf = (id: number, boss: number): boolean => Presence.serial[id] !== 0 && carrierOf(world, id) === boss;
  const partName = (id: number): string => ruleOf(catalogue, Attachment.part, id).name;

  const armAll = (boss: number, attack: Attack | null): void => {
    arm(world, boss, attack?.guns ?? SILENCE);
    for (let id = enemies.first; id < enemies.end; id++) {
      if (isPartOf(id, boss)) arm(world, id, attack?.partGuns[partName(id)] ?? SILENCE);
    }
  };

  const beginPhase = (boss: number, { phases }: Enemy, rest: number): void => {
    const { health, path, sheds } = phases[Boss.phase[boss]++];
    Boss.phaseAge[boss] = -rest;
    Boss.attackAge[boss] = -rest;
    Boss.attack[boss] = 0;
    Health.safeUntil[boss] = progress.tick + rest;
    setHealth(world, boss, health);
    beginPath(world, boss, path);
    for (let id = enemies.first; id < enemies.end; id++) {
      if (isPartOf(id, boss) && sheds.includes(partName(id))) Health.points[id] = 0;
    }
  };

  const endPhase = (boss: number, kind: Enemy): void => {
    const isBeaten = Health.points[boss] <= 0;
    announce(world, Happening.PhaseEnded, boss, isBeaten ? kind.phases[Boss.phase[boss] - 1].bonus : 0);
    for (let id = bullets.first; id < bullets.end; id++) {
      if (Presence.serial[id] === 0) continue;
      if (isBeaten) mintBullet(world, id, rules.coin);
      else wipeBullet(world, id);
    }
    quenchBeams(world);
    armAll(boss, null);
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
    const { attacks, timeout } = kind.phases[Boss.phase[boss] - 1];
    if (Health.points[boss] <= 0 || Boss.phaseAge[boss]++ >= timeout) return endPhase(boss, kind);
    if (Boss.attackAge[boss] === attacks[Boss.attack[boss]].duration) {
      Boss.attack[boss] = (Boss.attack[boss] + 1) % attacks.length;
      Boss.attackAge[boss] = 0;
    }
    if (Boss.attackAge[boss]++ === 0) armAll(boss, attacks[Boss.attack[boss]]);
  };
};
