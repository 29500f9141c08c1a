/** How fast a replay of the whole campaign verifies with no browser. */
import { rulesets } from '../src/content/rulesets';
import { TICKS_PER_SECOND } from '../src/core/time';
import { complete, replayOf, verify } from '../src/run/replay';
import { wholeCampaign } from './support/flights';
import { judge, median } from './support/report';

const ROUNDS = 7;

export const verifying = (): void => {
  const replay = replayOf(wholeCampaign().recording, '');
  const played = (replay.claim.ticks / TICKS_PER_SECOND) * 1000;
  const times = Array.from({ length: ROUNDS }, () => {
    const start = performance.now();
    complete(verify(rulesets, replay));
    return performance.now() - start;
  });
  const speed = Math.round(played / median(times));
  console.log(`${replay.claim.ticks} ticks verify in ${Math.round(median(times))} ms.\n`);
  judge('1,000× real time', `${speed}×`, speed >= 1000);
};
