/** What the page asks of the studio, the worker that computes every sample, and what it gets back. */
import type { EffectName } from './studio/effects';

/** Frames a second, on every device, so that effects can be baked before there is a context to ask. */
export const SAMPLE_RATE = 32_000;
/** Music comes in slices of half a second. */
export const SLICE_FRAMES = SAMPLE_RATE / 2;

/** Each has the name of its stage. */
export const STAGE_THEMES = ['islands', 'canyon', 'harbour', 'glacier', 'storm', 'elevator'] as const;
export type ThemeName = (typeof STAGE_THEMES)[number] | 'title' | 'boss' | 'core' | 'ending' | 'clear' | 'game-over';

export type Samples = Float32Array<ArrayBuffer>;

export interface SliceOrder {
  readonly theme: ThemeName;
  /** From the theme's start. It goes on rising as the theme repeats. */
  readonly frame: number;
  /** The left channel and then the right. One array goes back and forth, so that none is garbage. */
  readonly samples: Samples;
}

export interface Slice extends SliceOrder {
  /** Semitones from C major's pentatonic scale to the one that suits the theme. */
  readonly tuning: number;
  /** Whether a jingle has died away. */
  readonly isLast: boolean;
}

export interface BakedEffect {
  readonly effect: EffectName;
  readonly samples: Samples;
  /** As in `Effect`. */
  readonly gap: number;
  readonly isCommon: boolean;
  readonly variety: number;
}

export type Delivery = Slice | BakedEffect;
