/** Plays baked effects. One costs a single node, and a refused one costs nothing. */
import { SAMPLE_RATE, type BakedEffect, type Delivery } from './orders';
import type { EffectName } from './studio/effects';

/**
 * Sounds an effect `semitones` up, at `across` from the field's left (0) to its right (1), `delay` seconds
 * from now. Returns whether it did: it refuses one that has only just sounded, or is not yet baked.
 */
export type Sampler = (effect: EffectName, across: number, semitones?: number, delay?: number) => boolean;

interface Sample extends Omit<BakedEffect, 'samples'> {
  readonly buffer: AudioBuffer;
  readonly seconds: number;
  readyAt: number;
}

export const CENTRE = 0.5;
const PANS = [-0.6, -0.3, 0, 0.3, 0.6];
/** The most common effects at once. The others tell of something that matters, and always sound. */
const VOICES = 14;

export const createSampler = (
  context: BaseAudioContext,
  output: AudioNode,
  studio: Worker,
  tuning: () => number,
): Sampler => {
  const bank = new Map<EffectName, Sample>();
  const panners = PANS.map((pan) => new StereoPannerNode(context, { pan }));
  for (const panner of panners) panner.connect(output);
  const busyUntil = new Float64Array(VOICES);

  studio.addEventListener('message', ({ data }: MessageEvent<Delivery>) => {
    if (!('effect' in data)) return;
    const { samples, ...traits } = data;
    const buffer = context.createBuffer(1, samples.length, SAMPLE_RATE);
    buffer.copyToChannel(samples, 0);
    bank.set(data.effect, { ...traits, buffer, seconds: buffer.duration, readyAt: 0 });
  });

  return (effect, across, semitones = 0, delay = 0) => {
    const sample = bank.get(effect);
    const now = context.currentTime;
    if (!sample || now < sample.readyAt) return false;
    if (sample.isCommon) {
      let voice = 0;
      while (voice < VOICES && busyUntil[voice] > now) voice++;
      if (voice === VOICES) return false;
      busyUntil[voice] = now + sample.seconds;
    }
    sample.readyAt = now + sample.gap;

    const shift = sample.variety > 0 ? sample.variety * (2 * Math.random() - 1) : tuning();
    const source = context.createBufferSource();
    source.buffer = sample.buffer;
    source.playbackRate.value = 2 ** ((semitones + shift) / 12);
    source.connect(panners[Math.max(0, Math.min(PANS.length - 1, Math.floor(across * PANS.length)))]);
    source.start(now + delay);
    return true;
  };
};
