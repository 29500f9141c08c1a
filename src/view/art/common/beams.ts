/** Beams, and the marks that warn of what is coming. A beam is 64 long and 16 wide at its far end, which is its bottom. */
import { lerp, smoothstep, TAU } from '../../../core/maths';
import { scatter } from '../../../core/random';
import { painting, type Colour, type Sheet } from '../art';
import { bell, mix } from '../ink';
import { depthIn, polygon, symmetric } from '../outlines';
import { PINK, VIOLET, WHITE } from '../palette';
import { bullet, RIM_COLOUR } from './bullets';

const PALE_VIOLET: Colour = mix(VIOLET, WHITE, 0.45);

/** Like a bullet, it has a white core and a dark rim, and looks wider than it burns. */
const beam = painting(
  64,
  64,
  (ink, x, y, time) => {
    const across = Math.abs(x);
    const ripple = Math.sin(y * 0.9 - time * TAU) * 0.6;
    ink.shine(VIOLET, bell(x, 32) * 0.6);
    ink.fill(11 - across, RIM_COLOUR, 0.7);
    ink.fill(9.4 - across, mix(VIOLET, WHITE, smoothstep(8.5, 3, across) * 0.7));
    ink.fill(4.2 + ripple - across, WHITE);
  },
  { frames: 4, period: 8, detail: 0.6 },
);

const KINKS = 8;

/** Two threads of lightning. They meet the middle at both ends, so that any frame joins any other. */
const beamArcs = painting(
  48,
  64,
  (ink, x, y, time) => {
    const along = (y / 64 + 0.5) * KINKS;
    const kink = Math.floor(along);
    for (const thread of [1, 2]) {
      const strayAt = (index: number): number =>
        index % KINKS === 0 ? 0 : (scatter(thread + Math.round(time * 50), index) - 0.5) * 38;
      const [from, to] = [strayAt(kink), strayAt(kink + 1)];
      const distance = (x - lerp(from, to, along - kink)) / Math.hypot(1, (to - from) / 16);
      ink.shine(VIOLET, bell(distance, 4) * 0.5);
      ink.shine(WHITE, bell(distance, 1.7) * 0.8);
    }
  },
  { frames: 5, period: 20 },
);

/** Dark and hollow, where a lit beam is white and solid. */
const beamWarning = painting(24, 64, (ink, x) => {
  const across = Math.abs(x);
  ink.fill(11 - across, RIM_COLOUR, 0.4);
  ink.fill(9.4 - across, VIOLET, 0.2);
  ink.fill(0.9 - Math.abs(across - 8.8), VIOLET, 0.8);
});

const beamRail = painting(4, 64, (ink, x) => ink.shine(VIOLET, bell(x, 1.8) * 1.2));

const beamChevrons = painting(
  14,
  64,
  (ink, x, y, time) => {
    const along = (y + 64 + Math.abs(x) * 0.42 - time * 16) % 16;
    ink.fill(Math.min(1.1 - Math.abs(along - 8), 6.4 - Math.abs(x)), PALE_VIOLET);
  },
  { frames: 8, period: 16 },
);

/** Where a beam begins or ends. */
const beamNode = bullet(polygon(0, 0, 10, 16), VIOLET, 3.4);

const searchlight = painting(
  20,
  64,
  (ink, x, y) => {
    const along = y / 64 + 0.5;
    const edge = Math.abs(x) / (0.7 + 7.3 * along);
    ink.shine(0xffe9bd, smoothstep(1.1, 0.85, edge) * (0.13 + 0.3 * (1 - along) ** 3) * smoothstep(1, 0.85, along));
  },
  { detail: 1.6 },
);

const chevron = symmetric([0, 9, 11, 3, 11, 9, 0, 17]);
const arrow = bullet(symmetric([0, 20, 11, 14, 11, 20, 0, 28]), PINK, 1.6);

/** It stands on the field's edge and points inward. */
const entryWarning = painting(
  arrow.width,
  arrow.height,
  (ink, x, y, time) => {
    arrow.paint(ink, x, y + 3 - time * 6, 0);
    ink.fill(depthIn(chevron, x, y + 3 - time * 6), PINK, 0.75 - time * 0.5);
  },
  { frames: 5, period: 24, pop: 2 },
);

/** Hollow and with no white, so that it is not taken for a bullet. It points down. */
const flightPlan = painting(20, 14, (ink, x, y) => {
  const depth = Math.min(1 - Math.abs(y - 3.5 + Math.abs(x) * 0.8), 8.5 - Math.abs(x));
  ink.fill(depth + 1, RIM_COLOUR, 0.5);
  ink.fill(depth, PINK);
});

/** Shows the wind: two wavering threads, brightest at their heads. */
const streak = painting(
  16,
  150,
  (ink, x, y) => {
    const waver = Math.sin(y / 26) * 3;
    const thread = (across: number, head: number): number =>
      bell(across, 1.8) * (y > head ? bell(y - head, 14) : bell(y - head, head + 75));
    ink.shine(0xc4d6e6, thread(x - waver + 2, 60) * 0.7 + thread(x - waver * 0.6 - 3.4, 20) * 0.45);
  },
  { fadesFrom: 0.4, pop: 0.2 },
);

export const beams: Sheet = {
  beam,
  'beam-arcs': beamArcs,
  'beam-warning': beamWarning,
  'beam-rail': beamRail,
  'beam-chevrons': beamChevrons,
  'beam-node': beamNode,
  searchlight,
  'entry-warning': entryWarning,
  'flight-plan': flightPlan,
  streak,
};
