/** Measures of sound. `loudness` follows ITU-R BS.1770: K-weighted, in blocks of 400 ms, gated, in LUFS. */

export const decibels = (gain) => 20 * Math.log10(gain);
export const peakOf = (samples) => samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);
export const powerOf = (samples) => samples.reduce((sum, sample) => sum + sample * sample, 0) / samples.length;
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

const biquad = (samples, [b0, b1, b2], [a0, a1, a2]) => {
  const out = new Float32Array(samples.length);
  for (let at = 2; at < samples.length; at++) {
    out[at] =
      (b0 * samples[at] + b1 * samples[at - 1] + b2 * samples[at - 2] - a1 * out[at - 1] - a2 * out[at - 2]) / a0;
  }
  return out;
};

const poles = (k, q) => [1 + k / q + k * k, 2 * (k * k - 1), 1 - k / q + k * k];

export const highPass = (samples, rate, hz, q = Math.SQRT1_2) =>
  biquad(samples, [1, -2, 1], poles(Math.tan((Math.PI * hz) / rate), q));

const weigh = (samples, rate) => {
  const [k, q, high] = [Math.tan((Math.PI * 1681.97) / rate), 0.70718, 10 ** (4 / 20)];
  const band = (Math.sqrt(high) * k) / q;
  const shelved = biquad(samples, [high + band + k * k, 2 * (k * k - high), high - band + k * k], poles(k, q));
  return highPass(shelved, rate, 38.135, 0.5003);
};

export const loudness = (channels, rate) => {
  const weighed = channels.map((samples) => weigh(samples, rate));
  const tenths = [];
  for (let at = 0; at + rate / 10 <= weighed[0].length; at += rate / 10) {
    tenths.push(weighed.reduce((sum, samples) => sum + powerOf(samples.subarray(at, at + rate / 10)), 0));
  }
  const blocks = tenths
    .slice(3)
    .map((_, at) => mean(tenths.slice(at, at + 4)))
    .filter((power) => power > 1.17e-7);
  const gate = mean(blocks) / 10;
  return -0.691 + 10 * Math.log10(mean(blocks.filter((power) => power > gate)));
};
