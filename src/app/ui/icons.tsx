import type { VNode } from 'preact';

const STAR = 'M12 3l2.8 5.8 6.2.9-4.5 4.4 1.1 6.3-5.6-3-5.6 3 1.1-6.3L3 9.7l6.2-.9z';

/** Strokes on a 24 × 24 grid. */
const STROKES = {
  back: 'M15 4l-8 8 8 8',
  next: 'M9 4l8 8-8 8',
  pause: 'M8 5v14M16 5v14',
  settings: 'M3 7h9m5 0h4M3 17h4m5 0h9M14.5 4v6M9.5 14v6',
  stages: 'M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14',
  endless: 'M12 12c-2-3-3.5-4.5-5.5-4.5a4.5 4.5 0 000 9c4 0 7-9 11-9a4.5 4.5 0 010 9c-2 0-3.5-1.5-5.5-4.5',
  daily: 'M4 6h16v14H4zM4 11h16M8 3v5M16 3v5',
  classics: 'M4 16h16v5H4zM10 16V9M10 3a3 3 0 100 6 3 3 0 000-6M16 16v-2',
  install: 'M12 3v12m-5-5l5 5 5-5M4 20h16',
  share: 'M12 15V3M8 7l4-4 4 4M8 11H5v10h14V11h-3',
  add: 'M4 4h16v16H4zM12 8v8M8 12h8',
  help: 'M8 8.5a4 4 0 116.5 3.1C13 12.8 12 13.3 12 15m0 4.5v.1',
  check: 'M4 13l5 5L20 6',
  lock: 'M5 11h14v9H5zM8 11V8a4 4 0 018 0v3',
  records: 'M7 4h10v6a5 5 0 01-10 0zM7 6H3c0 4 2 5 4 5m10-5h4c0 4-2 5-4 5m-5 4v5m-4 0h8',
  play: 'M8 5v14l11-7z',
  rewind: 'M4 4v6h6M4.5 10a8 8 0 111 6.5',
  star: STAR,
  bin: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13',
  cleared: 'M6 21V4h12l-3 4.5 3 4.5H6',
  untouched: 'M12 3l8 3c0 7-2 12-8 15-6-3-8-8-8-15z',
  hunter: 'M12 5a7 7 0 100 14 7 7 0 000-14M12 2v6m0 8v6M2 12h6m8 0h6',
  looper: 'M2 19c9 0 15-4 15-10a5 5 0 00-10 0c0 6 6 10 15 10',
} as const;

/** Filled shapes on the same grid. */
const SHAPES = {
  life: 'M12 0l2 8 8 7 1 5-8-3 2 6-5-2-5 2 2-6-8 3 1-5 8-7z',
  starred: STAR,
  bomb: 'M12 0l2.2 6.8 6.3-3.3-3.3 6.3L24 12l-6.8 2.2 3.3 6.3-6.3-3.3L12 24l-2.2-6.8-6.3 3.3 3.3-6.3L0 12l6.8-2.2-3.3-6.3 6.3 3.3z',
} as const;

const PATHS = { ...STROKES, ...SHAPES };
export type IconName = keyof typeof PATHS;

/** With no label it is only decoration. */
export const Icon = ({ name, label }: { name: IconName; label?: string }): VNode => (
  <svg
    class={name in SHAPES ? 'icon solid' : 'icon'}
    viewBox="0 0 24 24"
    role="img"
    aria-label={label}
    aria-hidden={!label}
  >
    <path d={PATHS[name]} />
  </svg>
);
