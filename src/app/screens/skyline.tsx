import type { VNode } from 'preact';

/** Each place's outline, 120 wide and 40 high, by the name of its stage. */
const SKYLINES: Partial<Record<string, string>> = {
  islands: 'M0 40q12-10 30 0l16-19 7 6 9-14 22 27zm90 0q5-5 12-5l2-15h3l2 15q7 0 11 5zM20 14a7 7 0 1 0 .1 0',
  canyon:
    'M0 40l9-7 3-15h17l2 4h55l2-11h20l3 14 9 6v9H80l5-15H73l2 15h-3l-2-15H59l-1 15h-3V25H45l-3 15h-3l2-15h-9l6 15zm46-19v-5h9v5zm10 0v-5h9v-3h3v3h4v5z',
  harbour:
    'M0 40v-9h9V20h8v14h4V13h4V7h1v6h5v16h5v-7h9v12h5V17l5-5 5 5v19h13V12H62v-2h11l2-6 2 6h22v2H77v24h12v-5h9v-4h9v9h13v4z',
  glacier: 'M0 40l15-14 6 4L38 7l9 14 5-4 11 15 7-7h9l2-8 11-6 9 13 6-3 13 19z',
  storm:
    'M14 27a8 8 0 0 1 7-13 13 13 0 0 1 24-5 10 10 0 0 1 17 4 7 7 0 0 1 4 14H44l-3 5h5l-12 8 3-6h-4l4-7zm66 7a6 6 0 0 1 5-10 10 10 0 0 1 19-1 6 6 0 1 1 5 11z',
  elevator:
    'M0 40q32-9 69-9V0h3v31q26 1 48 9zm48-27c0-7 45-7 45 0s-45 7-45 0m5 0c0 4 35 4 35 0s-35-4-35 0M20 9h1v1h-1zm86 10h1v1h-1zM33 22h1v1h-1z',
};

export const Skyline = ({ place }: { place: string }): VNode => (
  <svg class="skyline" viewBox="0 0 120 40" aria-hidden="true">
    <path d={SKYLINES[place]} />
  </svg>
);
