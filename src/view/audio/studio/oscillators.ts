/** The raw waves. Each adds itself to `out`. */
import { scatter } from '../../../core/random';
import { SAMPLE_RATE, type Samples } from '../orders';
import type { Glide, Layer } from './patch';

/** Pitch, filter and envelope are worked out once in this many frames. */
export const BLOCK = 16;

const TURN = 2 * Math.PI;
const VIBRATO_HZ = 5.6;
const VIBRATO_ONSET = 0.35;
/** Cycles a frame. Any higher, and a tone would fold back below half the sample rate. */
const HIGHEST = 0.45;

export const glideAt = (glide: Glide | undefined, time: number): number =>
  glide ? 2 ** (glide[0] * Math.exp(-time / glide[1])) : 1;

/** A saw whose jump is rounded over two frames (polyBLEP), which keeps high notes from aliasing. */
const saw = (phase: number, step: number): number => {
  const ramp = 2 * phase - 1;
  if (phase < step) return ramp + (1 - phase / step) ** 2;
  if (phase > 1 - step) return ramp - (1 - (1 - phase) / step) ** 2;
  return ramp;
};

const addTone = (out: Samples, { wave, bend, vibrato = 0, fm }: Layer, hz: number, startPhase: number): void => {
  const duty = wave === 'square' ? 0.5 : 0.25;
  const [fmRatio, fmDepth, fmTime] = fm ?? [0, 0, 1];
  let cycles = startPhase;
  for (let start = 0; start < out.length; start += BLOCK) {
    const time = start / SAMPLE_RATE;
    const cents = vibrato * Math.min(1, (time / VIBRATO_ONSET) ** 2) * Math.sin(TURN * VIBRATO_HZ * time);
    const step = Math.min(HIGHEST, (hz * glideAt(bend, time) * 2 ** (cents / 1200)) / SAMPLE_RATE);
    const depth = fmDepth * Math.exp(-time / fmTime);
    for (let frame = start; frame < start + BLOCK; frame++, cycles += step) {
      if (wave === 'sine') {
        out[frame] += Math.sin(TURN * cycles + (fm ? depth * Math.sin(TURN * cycles * fmRatio) : 0));
        continue;
      }
      out[frame] += saw(cycles - Math.floor(cycles), step);
      if (wave !== 'saw') out[frame] -= saw(cycles + duty - Math.floor(cycles + duty), step);
    }
  }
};

const addNoise = (out: Samples, seed: number): void => {
  for (let frame = 0; frame < out.length; frame++) out[frame] += 2 * scatter(seed, frame) - 1;
};

/** Karplus-Strong: one rough period, repeated and smoothed a little each time round. */
const addString = (out: Samples, hz: number): void => {
  const period = SAMPLE_RATE / hz;
  const whole = Math.floor(period);
  const part = period - whole;
  const pluck = out.subarray(0, whole + 2);
  addNoise(pluck, 1);
  for (let frame = 0; frame < pluck.length; frame++) pluck[frame] = 0.4 * pluck[frame] + (2 * frame) / period;
  // An offset would never die away.
  const offset = pluck.subarray(2).reduce((sum, sample) => sum + sample) / whole;
  for (let frame = 0; frame < pluck.length; frame++) pluck[frame] -= offset;

  const smoothed = (frame: number): number => 0.8 * out[frame] + 0.1 * (out[frame - 1] + out[frame + 1]);
  for (let frame = pluck.length; frame < out.length; frame++) {
    out[frame] = (1 - part) * smoothed(frame - whole) + part * smoothed(frame - whole - 1);
  }
};

/** `out` is silent, and a whole number of blocks long. */
export const oscillate = (out: Samples, layer: Layer, hz: number, seed: number): void => {
  if (layer.wave === 'noise') return addNoise(out, seed);
  if (layer.wave === 'string') return addString(out, hz);
  addTone(out, layer, hz, 0);
  if (!layer.unison) return;
  // Unequal, so that the three never beat in step.
  addTone(out, layer, hz * 2 ** (layer.unison / 1200), 0.21);
  addTone(out, layer, hz * 2 ** (-layer.unison / 1450), 0.43);
};
