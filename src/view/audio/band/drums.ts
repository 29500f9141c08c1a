import type { Instrument, Layer } from '../studio/patch';

const hiss = (hz: number, decay: number, level = 1): Layer => ({ wave: 'noise', filter: ['high', hz], decay, level });
/** Partials that belong to no note, as a cymbal's do. */
const metal = (decay: number): Layer => ({
  wave: 'sine',
  hz: 3170,
  fm: [0.371, 9, 9],
  filter: ['high', 6000],
  decay,
  level: 0.3,
});
const slap = (at: number, decay: number): Layer => ({ wave: 'noise', filter: ['band', 1400, 1.2], at, decay });

export const drums = {
  kick: {
    level: -12,
    patch: [
      { wave: 'sine', hz: 52, bend: [2.2, 0.022], drive: 1.6, decay: 0.075 },
      { wave: 'noise', filter: ['band', 2600], decay: 0.006, level: 0.5 },
    ],
  },
  snare: {
    level: -14,
    room: 0.3,
    patch: [
      { wave: 'sine', hz: 185, bend: [0.7, 0.012], decay: 0.045, level: 0.7 },
      { wave: 'noise', filter: ['band', 3200, 0.5], decay: 0.07 },
    ],
  },
  clap: { level: -9, room: 0.4, patch: [slap(0, 0.005), slap(0.011, 0.005), slap(0.023, 0.055)] },
  rim: { level: -17, pan: -0.25, room: 0.4, patch: [{ wave: 'sine', hz: 820, fm: [2.1, 2, 0.01], decay: 0.016 }] },
  hat: { level: -20, pan: 0.3, room: 0.08, patch: [hiss(7500, 0.018), metal(0.02)] },
  openHat: { level: -25, pan: 0.3, room: 0.15, patch: [hiss(7000, 0.08), metal(0.09)] },
  shaker: {
    level: -22,
    pan: -0.35,
    room: 0.15,
    patch: [{ wave: 'noise', filter: ['band', 7000, 1.5], attack: 0.012, decay: 0.025 }],
  },
  crash: {
    level: -22,
    pan: -0.2,
    room: 0.3,
    patch: [{ wave: 'noise', filter: ['band', 5500, 0.6], sweep: [0.6, 0.5], decay: 0.5 }, metal(0.4)],
  },
  tom: {
    level: -18,
    lowest: 40,
    pan: 0.15,
    room: 0.35,
    patch: [
      { wave: 'sine', bend: [0.8, 0.03], drive: 1.4, decay: 0.12 },
      { wave: 'noise', filter: ['band', 900], decay: 0.02, level: 0.7 },
    ],
  },
  /** Swells for as long as it is held. */
  riser: {
    level: -22,
    room: 0.5,
    patch: [{ wave: 'noise', filter: ['band', 9000, 2], sweep: [-4.5, 1], attack: 1.6, release: 0.06 }],
  },
  thunder: {
    level: -8,
    room: 0.6,
    patch: [{ wave: 'noise', drive: 3, filter: ['low', 160], sweep: [4, 0.25], attack: 0.02, decay: 0.7 }],
  },
} satisfies Record<string, Instrument>;
