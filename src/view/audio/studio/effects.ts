/** Every sound effect. Those with a pitch are in C major's pentatonic scale, and are moved into the theme's key as they play. */
import { SAMPLE_RATE, type Samples } from '../orders';
import { blast, clang, GLASS, HORN, KLAXON, PIP, run, rush, thump, tone, type Effect } from './effect-kit';
import { guns, type GunName } from './guns';
import { gainOf } from './patch';
import { createReverb } from './room';
import { synthesise } from './synth';

const others = {
  volley: { level: -22, isCommon: true, gap: 0.11, variety: 1.5, patch: [tone('square', 190, 1.3, 0.03)] },
  impact: {
    level: -22,
    isCommon: true,
    gap: 0.07,
    variety: 2.5,
    patch: [rush(1700, 1, 0.002, 0.012, 2), tone('sine', 260, 1, 0.012)],
  },
  deflected: { level: -27, isCommon: true, gap: 0.1, variety: 1.5, patch: [clang(2100, 0.025)] },
  shieldBroken: {
    level: -12,
    variety: 1,
    room: 0.3,
    patch: [clang(1500, 0.1), clang(2330, 0.07, 0.6), rush(3000, 1.5, 0.002, 0.09, 3)],
  },
  pop: { level: -8, isCommon: true, gap: 0.06, variety: 3, patch: [blast(520, 0.07), thump(95, 0.05)] },
  boom: {
    level: -7,
    gap: 0.12,
    variety: 2,
    room: 0.2,
    patch: [blast(300, 0.17), thump(62, 0.12), blast(600, 0.06, 0.09)],
  },
  partBroken: {
    level: -6,
    gap: 0.12,
    variety: 2,
    room: 0.3,
    patch: [blast(340, 0.17), thump(58, 0.13), clang(310, 0.15, 0.4)],
  },
  bossDown: {
    level: -5,
    gap: 1,
    variety: 0.5,
    room: 0.4,
    patch: [
      ...[0, 0.16, 0.29, 0.47].flatMap((at) => [blast(420, 0.1, at), thump(75, 0.08, at)]),
      blast(190, 0.55, 0.65),
      thump(38, 0.45, 0.65),
    ],
  },
  phaseEnded: { level: -7, room: 0.4, patch: [blast(260, 0.22), thump(50, 0.2), rush(5000, -3, 0.15, 0.15)] },
  graze: { level: -20, isCommon: true, gap: 0.07, variety: 2, patch: [rush(6000, -1.2, 0.008, 0.022)] },
  shipStruck: { level: -9, variety: 0.3, patch: [clang(880, 0.06), tone('saw', 220, 2, 0.06), blast(900, 0.03)] },
  shipLost: {
    level: -5,
    variety: 0.3,
    room: 0.45,
    patch: [blast(220, 0.36), thump(44, 0.3), { ...tone('saw', 70, 3.6, 0.38, 0.25), unison: 30 }],
  },
  bomb: {
    level: -6,
    variety: 0.5,
    room: 0.45,
    patch: [thump(40, 0.4), blast(170, 0.5), rush(5500, -4, 0.3, 0.3, 1.2)],
  },
  bulletCleared: { level: -30, isCommon: true, gap: 0.06, variety: 4, patch: [tone('sine', 2400, -0.6, 0.014)] },
  beamWarned: {
    level: -22,
    gap: 0.4,
    variety: 0.2,
    patch: [
      {
        wave: 'pulse',
        hz: 1100,
        bend: [-2, 0.4],
        vibrato: 70,
        filter: ['low', 2600],
        attack: 0.3,
        hold: 0.75,
        release: 0.04,
      },
    ],
  },
  beamLit: {
    level: -12,
    gap: 0.3,
    variety: 1,
    patch: [{ ...tone('saw', 98, 0.5, 0.17), unison: 35, drive: 3 }, rush(1400, 2, 0.002, 0.12, 2)],
  },
  spotted: { level: -17, gap: 0.6, patch: run('E6 A6 E6 A6', 0.07, PIP) },
  entryWarned: { level: -19, gap: 0.45, patch: run('A5 A5', 0.13, { ...PIP, decay: 0.045 }) },
  fuseTripped: { level: -21, gap: 0.25, patch: run('D6 D6 D6', 0.075, { ...PIP, decay: 0.014 }) },
  warning: {
    level: -12,
    gap: 2,
    variety: 0.1,
    room: 0.3,
    patch: [...run('A3 A3 A3', 0.85, KLAXON), ...run('Eb4 Eb4 Eb4', 0.85, KLAXON)],
  },

  /** A loop is a ring of air, a run of chimes and, for a good catch, a chord that blooms under them. */
  ring: { level: -17, variety: 1, patch: [rush(4200, -2.6, 0.05, 0.06)] },
  chime: { level: -20, gap: 0, room: 0.45, patch: run('C6', 0, GLASS) },
  bloom: {
    level: -10,
    room: 0.6,
    patch: [thump(65, 0.14), ...run('C4 G4 C5 G5', 0.012, { ...HORN, attack: 0.02, decay: 0.28, level: 0.14 })],
  },
  coin: { level: -25, isCommon: true, gap: 0.05, patch: run('C6', 0, { ...GLASS, fm: [3, 1, 0.03], decay: 0.045 }) },
  power: { level: -15, room: 0.3, patch: run('C5 E5 G5 C6 E6 G6', 0.045, { ...HORN, decay: 0.07 }) },
  spareBomb: { level: -15, room: 0.3, patch: [thump(110, 0.05), ...run('G4 D5 G5', 0.07, { ...PIP, decay: 0.08 })] },
  life: {
    level: -13,
    room: 0.5,
    patch: [...run('G5 C6 E6 D6 G6 C7', 0.09, GLASS), ...run('C4 G4 C5', 0.18, { ...HORN, level: 0.2 })],
  },
  stageCleared: { level: -18, room: 0.4, patch: [rush(3500, -3, 0.35, 0.25), thump(80, 0.1)] },
  takeOff: {
    level: -15,
    variety: 0.3,
    room: 0.3,
    patch: [
      rush(2600, -3.5, 0.5, 0.3, 3),
      { wave: 'saw', hz: 220, unison: 20, bend: [-2, 0.5], filter: ['low', 1200], attack: 0.4, decay: 0.3, level: 0.2 },
    ],
  },

  serve: { level: -18, patch: run('G5 C6', 0.07, PIP) },
  wall: { level: -17, gap: 0.03, variety: 1, patch: [tone('sine', 330, 0.6, 0.03), rush(1400, 0, 0.002, 0.006)] },
  paddle: { level: -12, gap: 0.03, room: 0.15, patch: [...run('C5', 0, { ...GLASS, decay: 0.05 }), thump(150, 0.025)] },
  point: { level: -14, room: 0.4, patch: [thump(80, 0.08), ...run('C5 G5 C6', 0.08, { ...HORN, level: 0.4 })] },

  tap: { level: -17, patch: run('G5', 0, { ...GLASS, decay: 0.025 }) },
  confirm: { level: -16, room: 0.25, patch: run('G5 C6 G6', 0.05, { ...GLASS, decay: 0.07 }) },
  back: { level: -19, patch: run('G5 D5', 0.05, { ...GLASS, decay: 0.03 }) },
  tick: { level: -21, gap: 0.04, patch: run('A6', 0, { ...PIP, decay: 0.008 }) },
  count: { level: -19, patch: run('A5', 0, { ...PIP, decay: 0.05 }) },
  medal: { level: -15, room: 0.5, patch: [thump(110, 0.04), ...run('C6 E6 G6 C7', 0.03, GLASS)] },
} satisfies Record<string, Effect>;

export type EffectName = GunName | keyof typeof others;
export const effects: Readonly<Record<EffectName, Effect>> = { ...guns, ...others };

/** Seconds. */
const ROOM = 1.1;

/** In mono, with its room, at its level. */
export const bakeEffect = ({ patch, level, room }: Effect): Samples => {
  const dry = synthesise(patch, 0, 0);
  const samples = new Float32Array(dry.length + (room ? ROOM * SAMPLE_RATE * 0.6 : 0));
  samples.set(dry);
  if (room)
    createReverb(ROOM)(
      samples.map((sample) => sample * room),
      samples,
      new Float32Array(samples.length),
    );
  const gain = gainOf(level) / samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);
  return samples.map((sample) => sample * gain);
};
