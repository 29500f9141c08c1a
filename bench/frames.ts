/** Script time in every frame of the campaign, with the CPU throttled and without, from the browser's own trace. */
import { seconds } from '../src/core/time';
import { withBrowser } from './support/browser';
import { wholeCampaign, type Flight } from './support/flights';
import { judge, percentile, printTable } from './support/report';
import { builtSite, host } from './support/site';
import { sourceOf } from './support/sources';
import { takeSeat, type Seat } from './support/thumb';

const THROTTLE = 4;
/** A longer trace would overflow its buffer. */
const STRETCH = seconds(120);
/** The trace's names for script, and for the garbage collection that it causes. */
const SCRIPT = new Set(['EventDispatch', 'FunctionCall', 'RunMicrotasks', 'MinorGC', 'MajorGC']);

/** Times are in microseconds. `tdur` is the time on a core. The throttle spins, so under it a wait counts too. */
interface TraceEvent {
  readonly name: string;
  readonly tid: number;
  readonly ts: number;
  readonly dur?: number;
  readonly tdur?: number;
  readonly args: {
    readonly data?: { type?: string; functionName?: string; url?: string; lineNumber?: number; columnNumber?: number };
  };
}

/** All script from the start of one frame to the start of the next, in milliseconds. */
interface Frame {
  readonly index: number;
  cpu: number;
  /** The same for the steady loop, which is no part of `cpu`. */
  steady: number;
  /** Its longest piece of script. */
  longest: TraceEvent | null;
}

/** In the page: the same sums before every frame. Whatever spread their times have is the machine's and the throttle's. */
const addSteadyLoop = (): void => {
  const event = new Event('steady');
  const sum = new Int32Array(1);
  document.addEventListener('steady', () => {
    for (let step = 0; step < 100_000; step++) sum[0] = Math.imul(sum[0], 31) + step;
  });
  window.benchAside = () => document.dispatchEvent(event);
};

const trace = async ({ cdp }: Seat, work: () => Promise<void>): Promise<TraceEvent[]> => {
  const events: TraceEvent[] = [];
  const collect = ({ value }: { value: object[] }): void => value.forEach((event) => events.push(event as TraceEvent));
  cdp.on('Tracing.dataCollected', collect);
  await cdp.send('Tracing.start', { traceConfig: { includedCategories: ['devtools.timeline', 'v8.execute'] } });
  await work();
  const ended = new Promise((resolve) => cdp.once('Tracing.tracingComplete', resolve));
  await cdp.send('Tracing.end');
  await ended;
  cdp.off('Tracing.dataCollected', collect);
  return events.sort((a, b) => a.ts - b.ts);
};

/** The benchmark's own script, which starts each frame. The game's listeners are events of their own within it. */
const isThumb = ({ args }: TraceEvent): boolean => args.data?.functionName === 'moveThumb';

const addFrames = (frames: Frame[], events: readonly TraceEvent[]): void => {
  const marks = events.filter(isThumb);
  let busyUntil = 0;
  let mark = 0;
  for (const event of events) {
    const { name, tid, ts, dur = 0, tdur = dur } = event;
    if (tid !== marks[0].tid || !SCRIPT.has(name) || isThumb(event) || ts < busyUntil) continue;
    busyUntil = ts + dur;
    for (; marks[mark]?.ts <= ts; mark++) frames.push({ index: frames.length, cpu: 0, steady: 0, longest: null });
    const frame = frames[frames.length - 1];
    if (mark === 0) continue;
    const isSteady = event.args.data?.type === 'steady';
    frame[isSteady ? 'steady' : 'cpu'] += tdur / 1000;
    if (!isSteady && tdur > (frame.longest?.tdur ?? 0)) frame.longest = event;
  }
};

const describe = ({ name, tdur = 0, args: { data } }: TraceEvent): string => {
  const { type, url = '', lineNumber = 1, columnNumber = 1 } = data ?? {};
  const what = sourceOf(url, lineNumber - 1, columnNumber - 1) || `${name} ${type ?? ''}`.trim();
  return `${what}, ${(tdur / 1000).toFixed(1)} ms`;
};

const traceFlight = (url: string, flight: Flight, rate: number): Promise<Frame[]> =>
  withBrowser(async (browser) => {
    const { length } = flight.bullets;
    const all: Frame[] = [];
    const seat = await takeSeat(browser, url, flight);
    await seat.page.evaluate(addSteadyLoop);
    await seat.cdp.send('Emulation.setCPUThrottlingRate', { rate });
    for (let from = 0; from < length; from += STRETCH) {
      addFrames(all, await trace(seat, () => seat.playTo(Math.min(from + STRETCH, length))));
    }
    await seat.finish();
    if (all.length < length || all.some(({ cpu }) => cpu === 0)) throw new Error('The trace has lost frames.');
    return all;
  });

const summarise = (all: readonly Frame[], part: 'cpu' | 'steady'): number[] => {
  const times = all.map((frame) => frame[part]);
  return [...[50, 99, 100].map((percent) => percentile(times, percent)), times.filter((time) => time > 16).length];
};

export const frames = async (): Promise<void> => {
  const flight = wholeCampaign();
  const url = await host(builtSite());
  const free = await traceFlight(url, flight, 1);
  const throttled = await traceFlight(url, flight, THROTTLE);

  console.log(`${throttled.length} frames. Stages end at ticks ${flight.stageEnds.join(', ')}.\n`);
  const slowest = throttled.toSorted((a, b) => b.cpu - a.cpu).slice(0, 24);
  printTable([
    ['Slowest frames, throttled', 'ms', 'Longest piece'],
    ...slowest.map(({ index, cpu, longest }) => [index, cpu.toFixed(1), longest ? describe(longest) : '']),
  ]);
  const show: typeof summarise = (all, part) => summarise(all, part).map((figure) => Number(figure.toFixed(2)));
  printTable([
    ['Script a frame', 'Median, ms', '99th percentile', 'Worst', 'Frames over 16 ms'],
    ['Unthrottled', ...show(free, 'cpu')],
    [`Throttled ${THROTTLE}×`, ...show(throttled, 'cpu')],
    ['A steady loop, unthrottled', ...show(free, 'steady')],
    ['A steady loop, throttled', ...show(throttled, 'steady')],
  ]);
  const [, high, worst] = summarise(throttled, 'cpu');
  judge(`99th percentile under 4 ms, throttled ${THROTTLE}×`, `${high.toFixed(2)} ms`, high < 4);
  judge('no frame over 16 ms', `${worst.toFixed(1)} ms`, worst <= 16);
};
