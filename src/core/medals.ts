import type { MedalTargets } from './rules/stages';

/** How one stage went. */
export interface StageTally {
  /** The bonus for clearing it included. A continue starts it again from 0. */
  score: number;
  downed: number;
  /** All that its cues bring in; parts and launched enemies count in neither number. */
  enemies: number;
  bestCatch: number;
  loops: number;
  hitsTaken: number;
  bombsUsed: number;
  continues: number;
}

export const MEDALS = ['cleared', 'untouched', 'hunter', 'looper'] as const;
export type Medal = (typeof MEDALS)[number];

/** What a finished stage has earned. One finished by continuing earns none. */
export const medalsFor = (tally: StageTally, targets: MedalTargets): Medal[] => {
  const earned: Record<Medal, boolean> = {
    cleared: true,
    untouched: tally.hitsTaken === 0,
    hunter: tally.downed / tally.enemies >= targets.downed,
    looper: tally.bestCatch >= targets.bestCatch,
  };
  return MEDALS.filter((medal) => tally.continues === 0 && earned[medal]);
};
