import { clamp } from '../src/core/maths';
import type { FlightRules } from '../src/core/rules/ruleset';
import { PER_TICK } from '../src/core/time';
import { currentSection } from '../src/world/lookups';
import type { System } from '../src/world/space';
import type { World } from '../src/world/world';

/** The dash after a midboss: its top rate in ticks a tick, and how it speeds up and slows down. */
const MOST_HASTE = 16;
const HASTE_PER_TICK = 0.4;
const HASTE_PER_TICK_LEFT = 0.12;

/** Runs the section's clock, and sets the ground's speed to match. */
export const pacing: System<World<FlightRules>> = (world) => {
  const { progress } = world;
  return () => {
    const section = currentSection(world);
    const left = section.duration - progress.clock;
    const haste = Math.min(progress.gateOpen * HASTE_PER_TICK, left * HASTE_PER_TICK_LEFT);
    const rate = section.gate === 'midboss' ? clamp(Math.floor(haste), 1, MOST_HASTE) : 1;
    progress.clock += rate;
    progress.scroll = section.groundSpeed * PER_TICK * rate;
  };
};
