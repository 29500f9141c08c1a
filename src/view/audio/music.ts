/** Streams a theme: orders slices from the studio a little ahead, and lays them end to end on the context's clock. */
import {
  SAMPLE_RATE,
  SLICE_FRAMES,
  type Delivery,
  type Samples,
  type Slice,
  type SliceOrder,
  type ThemeName,
} from './orders';

export interface Music {
  /** As in `Slice`, for what last played. */
  readonly tuning: () => number;
  /** Fades from the last theme to this one's start. It does nothing if this one is playing. */
  readonly play: (theme: ThemeName | null) => void;
  /** Falls silent and keeps its place, or goes on from there. */
  readonly setHeld: (isHeld: boolean) => void;
}

/** One unbroken stretch of a theme. */
interface Take {
  readonly fader: GainNode;
  /** The time at which the theme's first frame was, or would have been. */
  origin: number;
}

/** Seconds of music kept in hand, which is the longest stall that goes unheard. */
const AHEAD = 1.25;
/** Enough for that, and for a theme that is fading out. */
const BUFFERS = 8;
/** Seconds from a late slice's arrival to its start. */
const LEAD = 0.04;
/** Times that are whole 256ths of a second are exact in binary, and fall on whole frames: so slices join exactly. */
const GRID = 256;
/** A time constant, in seconds. */
const FADE = 0.07;

export const createMusic = (context: BaseAudioContext, output: AudioNode, studio: Worker): Music => {
  const buffers = Array.from({ length: BUFFERS }, () => context.createBuffer(2, SLICE_FRAMES, SAMPLE_RATE));
  /** Null while the studio has it. */
  let spare: Samples | null = new Float32Array(2 * SLICE_FRAMES);
  let theme: ThemeName | null = null;
  let take: Take | null = null;
  /** The next to be ordered. */
  let frame = 0;
  let laid = 0;
  let tuning = 0;
  let isHeld = false;
  let hasEnded = false;

  /** Each slice's end calls this, so the music runs on the context's clock and sleeps when it does. */
  const topUp = (): void => {
    if (theme === null || spare === null || isHeld || hasEnded) return;
    if (take && take.origin + frame / SAMPLE_RATE > context.currentTime + AHEAD) return;
    studio.postMessage({ theme, frame, samples: spare } satisfies SliceOrder, [spare.buffer]);
    spare = null;
  };

  const beginTake = (): Take => {
    const fader = new GainNode(context, { gain: frame === 0 ? 1 : 0 });
    fader.gain.setTargetAtTime(1, context.currentTime + LEAD, FADE);
    fader.connect(output);
    return { fader, origin: -Infinity };
  };

  const endTake = (): void => {
    take?.fader.gain.cancelScheduledValues(context.currentTime).setTargetAtTime(0, context.currentTime, FADE);
    take = null;
  };

  const lay = (slice: Slice): void => {
    const offset = frame / SAMPLE_RATE;
    take ??= beginTake();
    if (take.origin + offset < context.currentTime)
      take.origin = Math.ceil((context.currentTime + LEAD) * GRID) / GRID - offset;
    const buffer = buffers[laid++ % BUFFERS];
    buffer.copyToChannel(slice.samples, 0);
    buffer.copyToChannel(slice.samples.subarray(SLICE_FRAMES), 1);
    const source = new AudioBufferSourceNode(context, { buffer });
    source.onended = topUp;
    source.connect(take.fader);
    source.start(take.origin + offset);
    frame += SLICE_FRAMES;
    tuning = slice.tuning;
    hasEnded = slice.isLast;
  };

  studio.addEventListener('message', ({ data }: MessageEvent<Delivery>) => {
    if (!('theme' in data)) return;
    spare = data.samples;
    if (data.theme === theme && data.frame === frame && !isHeld) lay(data);
    topUp();
  });

  return {
    tuning: () => tuning,
    play: (next) => {
      if (next === theme) return;
      endTake();
      theme = next;
      frame = 0;
      hasEnded = false;
      topUp();
    },
    setHeld: (next) => {
      isHeld = next;
      if (isHeld && take) {
        const heard = Math.max(0, context.currentTime - take.origin) * SAMPLE_RATE;
        frame = Math.min(frame, Math.floor(heard / SLICE_FRAMES) * SLICE_FRAMES);
        endTake();
      }
      topUp();
    },
  };
};
