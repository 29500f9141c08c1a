/** What the page allocates in each frame of the busiest boss, played in real time. */
import { seconds, type Ticks } from '../src/core/time';
import { withBrowser } from './support/browser';
import { flyAhead, STAGES, type Flight } from './support/flights';
import { judge, printTable } from './support/report';
import { builtSite, host } from './support/site';
import { sourceOf } from './support/sources';
import { takeSeat } from './support/thumb';

const WINDOW: Ticks = seconds(20);
const MOST_IN_ENGINE = 100;
const MOST_IN_PAGE = 2000;
/** Whatever these allocate or call is the simulation's or the renderer's. */
const ENGINE = /^(systems|src\/(modes|run\/(run|recording)\.|view\/(?!audio)))/;
/** What is inlined into the frame loop is put down to it, so its own allocations count too. */
const FRAME_LOOP = /^src\/app\/(session|theatre|ticker|sharpness)\./;

interface Allocator {
  readonly callFrame: { url: string; functionName: string; lineNumber: number; columnNumber: number };
  readonly selfSize: number;
  readonly children: readonly Allocator[];
}

/** The stretch of a flight with the most bullets: where it starts, and their mean count. */
const busiestStretch = (flight: Flight): { flight: Flight; from: Ticks; mean: number } => {
  const { bullets } = flight;
  let busiest = { flight, from: 0, mean: 0 };
  for (let from = seconds(1); from + WINDOW < bullets.length; from += seconds(1)) {
    const mean = bullets.slice(from, from + WINDOW).reduce((sum, count) => sum + count) / WINDOW;
    if (mean > busiest.mean) busiest = { flight, from, mean };
  }
  return busiest;
};

export const garbage = async (): Promise<void> => {
  const [{ flight, from, mean }] = Array.from({ length: STAGES }, (_, index) =>
    busiestStretch(flyAhead({ stage: index + 1, difficulty: 'insane' }, 'solver')),
  ).sort((a, b) => b.mean - a.mean);
  const { stage } = flight.recording.run.setup;
  const url = await host(builtSite());
  const { head } = await withBrowser(async (browser) => {
    // The pilot flies the same again, and stops where the stretch does.
    const { cdp, playTo, finish } = await takeSeat(
      browser,
      url,
      flyAhead({ stage, difficulty: 'insane' }, 'solver', from + WINDOW),
    );
    await playTo(from);
    await cdp.send('HeapProfiler.startSampling', {
      samplingInterval: 64,
      includeObjectsCollectedByMajorGC: true,
      includeObjectsCollectedByMinorGC: true,
    });
    await playTo(from + WINDOW, 15);
    const { profile } = await cdp.send('HeapProfiler.stopSampling');
    await finish();
    return profile;
  });

  const places = new Map<string, number>();
  let inEngine = 0;
  let inPage = 0;
  const visit = ({ callFrame, selfSize, children }: Allocator, caller: string, isCalledByEngine: boolean): void => {
    const place = sourceOf(callFrame.url, callFrame.lineNumber, callFrame.columnNumber) || caller;
    const isEngine = isCalledByEngine || ENGINE.test(place);
    const bytes = selfSize / WINDOW;
    const key = `${place}${isEngine ? ' *' : ''}`;
    places.set(key, (places.get(key) ?? 0) + bytes);
    inPage += bytes;
    if (isEngine || FRAME_LOOP.test(place)) inEngine += bytes;
    for (const child of children) visit(child, place, isEngine);
  };
  visit(head, 'The browser, and this benchmark', false);

  console.log(`Stage ${stage} on insane from tick ${from}, among ${Math.round(mean)} bullets on average.\n`);
  const worst = [...places].sort(([, a], [, b]) => b - a).slice(0, 45);
  printTable([
    ['Function (* under the simulation or renderer)', 'Bytes a frame'],
    ...worst.map(([place, bytes]) => [place, Math.round(bytes)]),
  ]);
  judge(
    `simulation and renderer under ${MOST_IN_ENGINE} bytes a frame`,
    inEngine.toFixed(0),
    inEngine < MOST_IN_ENGINE,
  );
  judge(`whole page under ${MOST_IN_PAGE} bytes a frame`, inPage.toFixed(0), inPage < MOST_IN_PAGE);
};
