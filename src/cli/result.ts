import { TICKS_PER_SECOND } from '../core/time';
import { summarise } from '../run/summary';
import { Outcome } from '../world/state';
import type { World } from '../world/world';
import type { Options } from './options';

export const JSON_OPTION = { help: 'Print the result as one JSON object' };

const ENDINGS: Readonly<Record<Outcome, string>> = {
  [Outcome.Playing]: 'Unfinished',
  [Outcome.Cleared]: 'Cleared',
  [Outcome.Lost]: 'Lost',
  [Outcome.Stopped]: 'Stopped',
};

export const printResult = (world: World, { json }: Options): void => {
  const summary = summarise(world);
  if (json !== undefined) return console.log(JSON.stringify(summary));
  const { ticks, score, hitsTaken, bombsUsed, loops, peakBullets, hash } = summary;
  const time = (ticks / TICKS_PER_SECOND).toFixed(1);
  console.log(`${ENDINGS[world.progress.outcome]} after ${time} s with ${score.toLocaleString('en')} points.`);
  console.log(`Hits ${hitsTaken}, bombs ${bombsUsed}, loops ${loops}, most bullets ${peakBullets}, hash ${hash}.`);
};
