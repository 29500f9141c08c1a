/** Flies a whole route with a ship that cannot be hurt, and lists what is wrong with it. */
import { closestApproachSquared } from '../../../src/core/maths';
import type { FlightRules } from '../../../src/core/rules/ruleset';
import { SPAWN_MARGIN, type Place, type Stage } from '../../../src/core/rules/stages';
import { PER_TICK } from '../../../src/core/time';
import { isOver, step, type Run } from '../../../src/run/run';
import { isInField, kindOf } from '../../../src/world/lookups';
import type { World } from '../../../src/world/world';
import { living } from './range';

export const shelter = ({ Health, players }: World) => {
  Health.safeUntil[players.first] = 0x7fff_ffff;
};

export const placeIn = ({ rules, progress }: World<FlightRules>) =>
  `${rules.stages[progress.stage].sections[progress.section].name} at ${Math.floor(progress.clock * PER_TICK)} s`;

/** Gives the kinds of region at a place, by its x and its distance along the stage. */
const mapOf = ({ sections }: Stage) => {
  let start = 0;
  const capsules = sections.flatMap(({ regions, duration, groundSpeed }) => {
    const origin = start;
    const along = ({ at }: Place) => origin + at * groundSpeed * PER_TICK;
    start += duration * groundSpeed * PER_TICK;
    return regions.map(({ from, to, ...rest }) => ({
      ...rest,
      x: from.x,
      y: along(from),
      dx: to.x - from.x,
      dy: along(to) - along(from),
    }));
  });
  return (x: number, y: number) =>
    capsules
      .filter((area) => closestApproachSquared(area.x - x, area.y - y, area.dx, area.dy) <= area.radius * area.radius)
      .map(({ kind }) => kind);
};

/** Water is cut out of land, and a track bridges water. */
const bears = (kinds: string[], layer: 'land' | 'sea') =>
  layer === 'sea' ? kinds.includes('water') : kinds.includes('track') || (kinds.length > 0 && !kinds.includes('water'));

/** The first place where each land or sea unit, parts aside, is seen off its own ground. */
export const badFooting = (run: Run<FlightRules>) => {
  const { world } = run;
  const { progress, Position } = world;
  const maps = world.rules.stages.map(mapOf);
  const faults = new Map<number, string>();
  shelter(world);
  while (!isOver(run)) {
    step(run);
    if (progress.tick % 10 !== 0) continue;
    for (const id of living(world, world.enemies)) {
      const { layer, name } = kindOf(world, id);
      const serial = world.Presence.serial[id];
      if (layer === 'air' || world.Attachment.part[id] !== 0 || !isInField(world, id) || faults.has(serial)) continue;
      if (bears(maps[progress.stage](Position.x[id], progress.distance - Position.y[id] - SPAWN_MARGIN), layer))
        continue;
      faults.set(
        serial,
        `${name} at (${Math.round(Position.x[id])}, ${Math.round(Position.y[id])}) in ${placeIn(world)}`,
      );
    }
  }
  return [...faults.values()];
};
