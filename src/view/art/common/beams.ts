/** Beams, and the marks that warn of what is coming. A beam is 64 long and 16 wide at its far end, which is its bottom. */
import { smoothstep, TAU } from '../../../core/maths';
import { painting, type Sheet } from '../art';
import { bell, mix } from '../ink';
import { depthIn, symmetric } from '../outlines';
import { PINK, VIOLET, WHITE } from '../palette';
import { bullet, RIM_COLOUR } from './bullets';

/** Like a bullet, it has a white core and a dark rim, and looks wider than it burns. */
const beam = painting(
  44,
  64,
  (ink, x, y, time) => {
    const across = Math.abs(x);
    const ripple = Math.sin(y * 0.9 - time * TAU) * 0.5;
    ink.shine(VIOLET, bell(x, 22) * 0.6);
    ink.fill(10.6 - across, RIM_COLOUR, 0.85);
    ink.fill(9.2 - across, mix(VIOLET, WHITE, smoothstep(8, 3, across) * 0.55));
    ink.fill(4 + ripple - across, WHITE);
  },
  { frames: 4, period: 8, detail: 0.8 },
);

const beamWarning = painting(20, 64, (ink, x) => {
  const across = Math.abs(x);
  ink.fill(9.2 - across, RIM_COLOUR, 0.3);
  ink.fill(9.2 - across, VIOLET, 0.2);
  ink.fill(0.7 - Math.abs(across - 8.5), mix(VIOLET, WHITE, 0.35), 0.9);
});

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

/** Shows the wind. */
const streak = painting(4, 70, (ink, x, y) => ink.shine(0xc4d6e6, bell(x, 1.3) * bell(y, 35) * 0.4), {
  fadesFrom: 0.4,
  pop: 0.2,
});

export const beams: Sheet = { beam, 'beam-warning': beamWarning, searchlight, 'entry-warning': entryWarning, streak };
