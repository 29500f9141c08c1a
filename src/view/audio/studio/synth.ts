/** Turns a patch into samples. Every note and every effect is made here. */
import { SAMPLE_RATE, type Samples } from '../orders';
import { BLOCK, glideAt, oscillate } from './oscillators';
import type { Layer, Patch } from './patch';

/** A fall is cut off after this many time constants, 43 dB down, and faded so that the cut is silent. */
const TAIL = 5;
const FADE_FRAMES = 256;
/** The quickest attack that does not click. */
const SNAP = 0.002;
/** A high-pass filter at 10 Hz. */
const OFFSET_PACE = 0.002;

const framesOf = (
  { attack = SNAP, decay = Infinity, sustain, release = Infinity, hold }: Layer,
  held: number,
): number => {
  const seconds = Math.min(sustain ? Infinity : attack + decay * TAIL, (hold ?? held) + release * TAIL);
  return Math.ceil((seconds * SAMPLE_RATE) / BLOCK) * BLOCK;
};

const startOf = ({ at = 0 }: Layer): number => Math.round(at * SAMPLE_RATE);

/** Clipping a lopsided wave leaves an offset, which is followed and taken out again. */
const overdrive = (samples: Samples, drive: number): void => {
  let offset = 0;
  for (let frame = 0; frame < samples.length; frame++) {
    samples[frame] = Math.tanh(samples[frame] * drive) - offset;
    offset += OFFSET_PACE * samples[frame];
  }
};

/** A state-variable filter of two poles, which stays stable however fast it is swept. */
const applyFilter = (samples: Samples, { filter, sweep }: Layer): void => {
  if (!filter) return;
  const [pass, hz, q = 0.7] = filter;
  let bandState = 0;
  let lowState = 0;
  for (let start = 0; start < samples.length; start += BLOCK) {
    const slope = Math.tan(Math.PI * Math.min(0.45, (hz * glideAt(sweep, start / SAMPLE_RATE)) / SAMPLE_RATE));
    const scale = 1 / (1 + slope * (slope + 1 / q));
    for (let frame = start; frame < start + BLOCK; frame++) {
      const high = (samples[frame] - (slope + 1 / q) * bandState - lowState) * scale;
      const band = slope * high + bandState;
      const low = slope * band + lowState;
      bandState = slope * high + band;
      lowState = slope * band + low;
      samples[frame] = pass === 'low' ? low : pass === 'high' ? high : band / q;
    }
  }
};

const envelopeAt = (layer: Layer, held: number, time: number): number => {
  const { level = 1, attack = SNAP, decay = Infinity, sustain = 0, release = Infinity, hold = held } = layer;
  const shape = time < attack ? time / attack : sustain + (1 - sustain) * Math.exp((attack - time) / decay);
  return level * shape * Math.exp(Math.min(0, hold - time) / release);
};

const addLayer = (out: Samples, layer: Layer, hz: number, held: number, seed: number): void => {
  const { drive, ratio = 1 } = layer;
  const samples = new Float32Array(framesOf(layer, held));
  oscillate(samples, layer, layer.hz ?? hz * ratio, seed);
  if (drive) overdrive(samples, drive);
  applyFilter(samples, layer);

  const offset = startOf(layer);
  let gain = 0;
  for (let start = 0; start < samples.length; start += BLOCK) {
    const end = start + BLOCK;
    const fade = Math.min(1, (samples.length - end) / FADE_FRAMES);
    const change = (fade * envelopeAt(layer, held, end / SAMPLE_RATE) - gain) / BLOCK;
    for (let frame = start; frame < end; frame++, gain += change) out[offset + frame] += samples[frame] * gain;
  }
};

/** One note, held for `held` seconds, and all that rings on after it. */
export const synthesise = (patch: Patch, hz: number, held: number): Samples => {
  const out = new Float32Array(Math.max(...patch.map((layer) => startOf(layer) + framesOf(layer, held))));
  patch.forEach((layer, index) => addLayer(out, layer, hz, held, index));
  return out;
};
