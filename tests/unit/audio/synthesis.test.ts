import { expect, test } from 'vitest';
import { SHIP_NAMES } from '../../../src/core/rules/ruleset';
import { backing, basses } from '../../../src/view/audio/band/backing';
import { instruments } from '../../../src/view/audio/band/instruments';
import { leads } from '../../../src/view/audio/band/leads';
import { SAMPLE_RATE, SLICE_FRAMES } from '../../../src/view/audio/orders';
import { bakeEffect, effects } from '../../../src/view/audio/studio/effects';
import { hertzOf } from '../../../src/view/audio/studio/patch';
import { perform } from '../../../src/view/audio/studio/performance';
import { readScore, secondsPerStep } from '../../../src/view/audio/studio/score';
import { synthesise } from '../../../src/view/audio/studio/synth';
import { themes } from '../../../src/view/audio/themes/themes';
import { peakOf, powerOf } from '../../support/loudness';

/** How much of one frequency there is, through a Hann window. */
const strengthAt = (samples, hz) => {
  let [real, imaginary] = [0, 0];
  samples.forEach((sample, at) => {
    const windowed = sample * Math.sin((Math.PI * at) / samples.length) ** 2;
    real += windowed * Math.cos((2 * Math.PI * hz * at) / SAMPLE_RATE);
    imaginary += windowed * Math.sin((2 * Math.PI * hz * at) / SAMPLE_RATE);
  });
  return Math.hypot(real, imaginary);
};

test.each(Object.entries({ ...basses, ...backing, ...leads }))(
  '%s is within 15 cents of its note',
  (_, { patch, lowest = 72 }) => {
    const hz = hertzOf(lowest + 9);
    const samples = synthesise(patch, hz, 0.5).subarray(2000, 8000);
    const offsets = Array.from({ length: 21 }, (_, index) => 5 * index - 50);
    const strengths = offsets.map((cents) => strengthAt(samples, hz * 2 ** (cents / 1200)));
    expect(Math.abs(offsets[strengths.indexOf(Math.max(...strengths))])).toBeLessThanOrEqual(15);
  },
);

test('every note and effect sounds, starts and ends in silence, and has no offset', () => {
  const notes = Object.entries(instruments).map(([name, { patch, lowest = 72 }]) => [
    name,
    synthesise(patch, hertzOf(lowest + 5), 0.5),
  ]);
  const baked = Object.entries(effects).map(([name, effect]) => [name, bakeEffect(effect)]);
  for (const [name, samples] of [...notes, ...baked]) {
    const peak = peakOf(samples);
    expect(peak, name).toBeGreaterThan(0.03);
    expect(Math.abs(samples[0]) / peak, name).toBeLessThan(0.001);
    expect(peakOf(samples.subarray(-16)) / peak, name).toBeLessThan(0.005);
    expect(Math.abs(samples.reduce((sum, sample) => sum + sample)) / samples.length / peak, name).toBeLessThan(0.02);
  }
});

test.each(SHIP_NAMES)('the fire of the %s gains over a decibel with each power level', (ship) => {
  const energies = [1, 2, 3, 4, 5]
    .map((power) => bakeEffect(effects[ship + power]))
    .map((samples) => powerOf(samples) * samples.length);
  for (let power = 1; power < 5; power++) expect(energies[power] / energies[power - 1]).toBeGreaterThan(1.26);
});

test.each(['clear', 'game-over'])('the %s jingle dies away and ends', (name) => {
  const next = perform(themes[name], 0);
  const slice = new Float32Array(2 * SLICE_FRAMES);
  let slices = 1;
  while (next(slice) && slices < 40) slices++;
  expect(slices).toBeLessThan(20);
  expect(peakOf(slice)).toBeLessThan(0.001);
});

test('a theme taken up in a later lap is the music that it would have been', () => {
  const theme = { ...themes.islands, sections: themes.islands.sections.slice(0, 1) };
  const lastOf = (from, to) => {
    const next = perform(theme, from * SLICE_FRAMES);
    const slice = new Float32Array(2 * SLICE_FRAMES);
    for (let at = from; at <= to; at++) next(slice);
    return slice;
  };
  const whole = lastOf(0, 21);
  const difference = lastOf(18, 21).map((sample, at) => sample - whole[at]);
  expect(powerOf(difference) / powerOf(whole)).toBeLessThan(0.001);
});

test.each(Object.entries(themes).filter(([, theme]) => !theme.isJingle))(
  '%s crosses its seam as if it were written out twice',
  (_, theme) => {
    const lap = Math.round(readScore(theme).chords.length * secondsPerStep(theme) * SAMPLE_RATE);
    // The slice ends 60 ms into the second lap. Later notes may be rounded to frames differently.
    const [looped, written] = [theme.sections, [...theme.sections, ...theme.sections]].map((sections) => {
      const slice = new Float32Array(2 * SLICE_FRAMES);
      perform({ ...theme, sections }, lap + 0.06 * SAMPLE_RATE - SLICE_FRAMES)(slice);
      return slice;
    });
    expect(peakOf(looped.subarray(-1000))).toBeGreaterThan(0.03);
    expect(peakOf(looped.map((sample, at) => sample - written[at]))).toBeLessThan(1e-6);
  },
);
