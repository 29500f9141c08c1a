import { Outcome } from '../world/state';
import type { World } from '../world/world';
import { hashWorld } from './hash';

/** What `contrail fly --json` prints. */
export interface Summary {
  readonly cleared: boolean;
  readonly ticks: number;
  readonly score: number;
  readonly hitsTaken: number;
  readonly bombsUsed: number;
  readonly loops: number;
  readonly peakBullets: number;
  readonly hash: string;
}

export const summarise = (world: World): Summary => {
  const { score, hitsTaken, bombsUsed, loops, peakBullets } = world.tally;
  const { outcome, tick } = world.progress;
  const cleared = outcome === Outcome.Cleared;
  return { cleared, ticks: tick, score, hitsTaken, bombsUsed, loops, peakBullets, hash: hashWorld(world) };
};
