/** Which music a moment of a run calls for. It depends on the run's state alone, so it is right after a resume or a seek. */
import type { FlightRules, ModeName } from '../../core/rules/ruleset';
import { seconds } from '../../core/time';
import type { Run } from '../../run/run';
import { currentSection } from '../../world/lookups';
import { Outcome } from '../../world/state';
import type { World } from '../../world/world';
import { STAGE_THEMES, type ThemeName } from './orders';

/** From a boss's end to the fanfare, which leaves its explosion room. */
const HUSH = seconds(1);

/** A classic borrows a stage's theme. */
const CLASSIC_THEMES: Partial<Record<ModeName, ThemeName>> = {
  'plane-war': 'islands',
  thunder: 'storm',
  cannon: 'canyon',
  'crash-ball': 'harbour',
  rally: 'elevator',
};

const isFlight = (world: World): world is World<FlightRules> => 'stages' in world.rules;

/** The tick of this section at which a boss is announced, or -1. */
const warningAt = (world: World<FlightRules>): number => {
  const { notices } = currentSection(world);
  for (let index = 0; index < notices.length; index++) if (notices[index].says === 'warning') return notices[index].at;
  return -1;
};

export const isWarningDue = (world: World): boolean =>
  isFlight(world) && world.progress.clock === Math.max(1, warningAt(world)) && warningAt(world) >= 0;

export const themeFor = ({ world, setup }: Run): ThemeName | null => {
  const { outcome, stage, gateOpen } = world.progress;
  if (outcome === Outcome.Lost) return 'game-over';
  if (outcome === Outcome.Cleared) return 'clear';
  if (!isFlight(world)) return CLASSIC_THEMES[setup.mode] ?? null;
  const name = world.rules.stages[stage].name as (typeof STAGE_THEMES)[number];
  if (currentSection(world).gate !== 'boss') return STAGE_THEMES.includes(name) ? name : 'islands';
  if (gateOpen > 0) return gateOpen < HUSH ? null : 'clear';
  return name === 'elevator' ? 'core' : 'boss';
};
