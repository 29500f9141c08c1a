import { approach, cos, TAU } from '../src/core/maths';
import type { FlightRules } from '../src/core/rules/ruleset';
import { PER_TICK } from '../src/core/time';
import { currentAttack, currentSection, findBoss } from '../src/world/lookups';
import { NONE } from '../src/world/pool';
import type { System } from '../src/world/space';
import { createCourse, propel } from '../src/world/spawn';
import type { World } from '../src/world/world';

/** The wind changes by at most 20° a second in each second, so that its streaks show before it bites. */
const MOST_CHANGE = (TAU / 18) * PER_TICK;

/** Eases the wind toward the section's latest gust plus the boss's own, and turns bullets downwind at their own speed. */
export const wind: System<World<FlightRules>> = (world) => {
  const { bullets, progress, Motion, Sprite, Flight } = world;
  const course = createCourse();
  return () => {
    const { gusts } = currentSection(world);
    let goal = 0;
    for (let index = 0; index < gusts.length && gusts[index].at <= progress.clock; index++) goal = gusts[index].wind;
    const boss = findBoss(world);
    if (boss !== NONE) goal += (currentAttack(world, boss)?.wind ?? 0) * Flight.hand[boss];
    progress.wind = approach(progress.wind, goal, MOST_CHANGE);
    if (progress.wind === 0) return;

    for (let id = bullets.first; id < bullets.end; id++) {
      if (Motion.speed[id] === 0) continue;
      Sprite.angle[id] = Motion.heading[id] + progress.wind * PER_TICK * cos(Motion.heading[id]);
      course.heading = Sprite.angle[id];
      course.speed = Motion.speed[id];
      propel(world, id, course);
    }
  };
};
