import type { Instrument, Layer } from '../studio/patch';

const vowel = (hz: number, level: number): Layer => ({
  wave: 'saw',
  unison: 11,
  vibrato: 14,
  filter: ['band', hz, 3],
  attack: 0.2,
  release: 0.2,
  level,
});

/** Each has overtones enough to be heard on a phone, whose speaker gives nothing of its fundamental. */
export const basses = {
  bass: {
    level: -18,
    lowest: 33,
    patch: [
      { wave: 'saw', filter: ['low', 520, 1.2], sweep: [2, 0.07], decay: 0.25, sustain: 0.55, release: 0.02 },
      { wave: 'sine', ratio: 2, level: 0.25, decay: 0.4, release: 0.02 },
    ],
  },
  slapBass: {
    level: -20,
    lowest: 32,
    patch: [
      { wave: 'sine', fm: [1, 4.5, 0.22], decay: 0.5, release: 0.02 },
      { wave: 'string', level: 0.6, decay: 0.15, release: 0.02 },
    ],
  },
  growl: {
    level: -22,
    lowest: 31,
    patch: [
      {
        wave: 'saw',
        unison: 12,
        drive: 1.5,
        filter: ['low', 750, 1.4],
        sweep: [1.6, 0.06],
        decay: 0.2,
        sustain: 0.7,
        release: 0.015,
      },
    ],
  },
} satisfies Record<string, Instrument>;

export const backing = {
  pad: {
    level: -37,
    lowest: 55,
    room: 0.55,
    patch: [{ wave: 'saw', unison: 10, filter: ['low', 1900], sweep: [-1.2, 0.5], attack: 0.16, release: 0.16 }],
  },
  choir: { level: -32, lowest: 57, room: 0.8, patch: [vowel(680, 1), vowel(1150, 0.7), vowel(2800, 0.45)] },
  organ: {
    level: -38,
    lowest: 55,
    room: 0.6,
    patch: [1, 2, 4].map((ratio): Layer => ({
      wave: 'square',
      ratio,
      filter: ['low', 3200],
      level: 1 / Math.sqrt(ratio),
      attack: 0.012,
      release: 0.04,
    })),
  },
  stab: {
    level: -32,
    lowest: 58,
    room: 0.35,
    echo: 0.25,
    patch: [
      {
        wave: 'saw',
        unison: 16,
        filter: ['low', 1300, 1.2],
        sweep: [2.2, 0.09],
        decay: 0.2,
        sustain: 0.3,
        release: 0.04,
      },
    ],
  },
  keys: {
    level: -26,
    lowest: 56,
    room: 0.35,
    echo: 0.12,
    patch: [
      { wave: 'sine', fm: [1, 1.9, 0.5], decay: 0.9, release: 0.06 },
      { wave: 'sine', ratio: 7, level: 0.1, decay: 0.04 },
    ],
  },
  chug: {
    level: -29,
    lowest: 40,
    pan: -0.35,
    room: 0.15,
    patch: [1, 1.498].map((ratio): Layer => ({
      wave: 'saw',
      ratio,
      unison: 7,
      drive: 4,
      filter: ['low', 1900, 1.1],
      sweep: [1, 0.05],
      decay: 0.1,
      sustain: 0.6,
      release: 0.015,
    })),
  },
  harp: {
    level: -24,
    lowest: 52,
    pan: -0.35,
    room: 0.45,
    echo: 0.2,
    patch: [{ wave: 'string', filter: ['low', 3000], decay: 0.3 }],
  },
  strum: {
    level: -25,
    lowest: 55,
    pan: 0.15,
    room: 0.25,
    patch: [{ wave: 'string', filter: ['low', 5000], decay: 0.35, release: 0.035 }],
  },
  marimba: {
    level: -22,
    lowest: 55,
    pan: 0.35,
    room: 0.3,
    echo: 0.12,
    patch: [
      { wave: 'sine', decay: 0.13 },
      { wave: 'sine', ratio: 4, level: 0.45, decay: 0.03 },
    ],
  },
  arp: {
    level: -30,
    lowest: 55,
    pan: 0.35,
    room: 0.25,
    echo: 0.45,
    patch: [{ wave: 'pulse', filter: ['low', 1200, 2], sweep: [2.2, 0.05], decay: 0.07 }],
  },
} satisfies Record<string, Instrument>;
