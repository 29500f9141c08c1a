/** Computes every sample, off the main thread. The themes and patches are in this worker's bundle, and not in the page's. */
import { SLICE_FRAMES, type Delivery, type SliceOrder, type ThemeName } from '../orders';
import { themes } from '../themes/themes';
import { bakeEffect, effects, type EffectName } from './effects';
import { tuningOf } from './harmony';
import { perform, type Performance } from './performance';

/** Seconds between two of an effect that sets no gap. */
const USUAL_GAP = 0.05;

const deliver = (delivery: Delivery): void => postMessage(delivery, { transfer: [delivery.samples.buffer] });

let playing: { readonly theme: ThemeName; readonly performance: Performance; frame: number } | undefined;

addEventListener('message', ({ data: order }: MessageEvent<SliceOrder>) => {
  const { theme, frame, samples } = order;
  if (playing?.theme !== theme || playing.frame !== frame)
    playing = { theme, frame, performance: perform(themes[theme], frame) };
  playing.frame += SLICE_FRAMES;
  deliver({ ...order, isLast: !playing.performance(samples), tuning: tuningOf(themes[theme].key) });
});

for (const [name, effect] of Object.entries(effects)) {
  const { gap = USUAL_GAP, isCommon = false, variety = 0 } = effect;
  deliver({ effect: name as EffectName, samples: bakeEffect(effect), gap, isCommon, variety });
}
