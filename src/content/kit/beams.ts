/** Builders for beams and searchlights. Each fills in the fields that are left out. */
import type { Draft } from '../../core/difficulty';
import type { Beam, Gun } from '../../core/rules/weapons';
import { seconds } from '../../core/time';
import { degrees, gun, type Sketch } from './guns';

/** Long enough to cross the field from any corner, and fixed to its owner. */
export const beam = (sketch: Partial<Draft<Beam>> = {}): Draft<Beam> => ({
  type: 'beam',
  look: 'beam',
  length: 760,
  width: 10,
  flare: 0,
  warning: seconds(1.2),
  life: seconds(1),
  mount: 'rides',
  turn: 0,
  sway: 0,
  swayPeriod: seconds(4),
  searches: false,
  ...sketch,
});

/** A gun for beams, which have no speed. */
export const projector = (sketch: Sketch<Gun, 'fires'>): Draft<Gun> => gun({ speed: 0, every: seconds(4), ...sketch });

/** A swaying cone, lit for as long as its owner lives. Guns marked `whenSpotted` fire while it holds the ship. */
export const searchlight = (sketch: Partial<Draft<Beam>> = {}, angle = 0): Draft<Gun> =>
  projector({
    fires: beam({
      look: 'searchlight',
      length: 420,
      width: 8,
      flare: 90,
      warning: 0,
      life: 0,
      sway: degrees(35),
      swayPeriod: seconds(6),
      searches: true,
      ...sketch,
    }),
    angle,
    bursts: 1,
  });
