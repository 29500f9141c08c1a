import { lerp } from '../../src/core/maths';
import type { Point } from '../../src/core/path';
import type { FlightRules } from '../../src/core/rules/ruleset';
import { isOver, startRun, step, type Run } from '../../src/run/run';
import { restoreSnapshot, takeSnapshot } from '../../src/run/snapshot';
import { setupOf, shipsOf, stagesOf, type Survey } from './survey';

/** Units between spots, at most. The grid takes in the edges and the corners. */
const SPACING = 20;
const MOST_SPOTS_LISTED = 12;

const stops = (inset: number, extent: number): number[] => {
  const gaps = Math.ceil((extent - 2 * inset) / SPACING);
  return Array.from({ length: gaps + 1 }, (_, index) => lerp(inset, extent - inset, index / gaps));
};

const gridOf = ({ field, ship }: FlightRules): Point[] =>
  stops(ship.insetY, field.height).flatMap((y) => stops(ship.insetX, field.width).map((x) => ({ x, y })));

/** Where a ship can sit out a boss's section unhit. It has full power, which gives the boss the least time. */
const safeSpots = (run: Run<FlightRules>, section: number): Point[] => {
  const { world } = run;
  const { players, progress, tally, rules, Position, Player } = world;
  progress.section = section;
  Player.power[players.first] = rules.ship.weapons.length;
  const start = takeSnapshot(world);
  return gridOf(rules).filter(({ x, y }) => {
    restoreSnapshot(world, start);
    Position.x[players.first] = x;
    Position.y[players.first] = y;
    while (tally.hitsTaken === 0 && progress.section === section && !isOver(run)) step(run);
    return tally.hitsTaken === 0;
  });
};

/** No boss or midboss leaves a place to park. */
export const parking: Survey = (rulesets, filters, report) => {
  report.table('A parked ship', ['Stage', 'Boss'.padEnd(20), 'Difficulty', 'Ship ', 'Spots', 'Unhit', 'Where']);
  let unhit = 0;
  for (const stage of stagesOf(rulesets, filters)) {
    for (const ship of shipsOf(filters)) {
      const setup = setupOf({ ...filters, stage, ship }, 1);
      const { rules } = startRun(rulesets, setup).world;
      for (const [index, { name, gate }] of rules.stages[0].sections.entries()) {
        if (gate === 'time') continue;
        const safe = safeSpots(startRun(rulesets, setup), index);
        const where = safe.slice(0, MOST_SPOTS_LISTED).map(({ x, y }) => `${Math.round(x)}, ${Math.round(y)}`);
        report.row(stage, name, setup.difficulty, ship, gridOf(rules).length, safe.length, where.join('; '));
        unhit += safe.length;
      }
    }
  }
  report.verdict(unhit === 0, `${unhit} spots left unhit`, 'none');
};
