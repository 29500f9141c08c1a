/** What Cannon's Tinker panel can change about a run. All are whole numbers. */
export interface Tinker {
  /** Of the cannon, by keys. */
  readonly speed: number;
  /** Milliseconds between shots. */
  readonly interval: number;
  readonly shotSpeed: number;
  /** A shot's radius. */
  readonly shotSize: number;
  readonly enemies: number;
}

export type TinkerName = keyof Tinker;

export const TINKER_LIMITS: Readonly<Record<TinkerName, readonly [least: number, most: number]>> = {
  speed: [80, 800],
  interval: [50, 1000],
  shotSpeed: [120, 1200],
  shotSize: [2, 24],
  enemies: [1, 12],
};

export const TINKER_NAMES = Object.keys(TINKER_LIMITS) as readonly TinkerName[];

/** What a set-up holds for these values: none if they are the stock ones, so that the run can set a record. */
export const unlessStock = (values: Tinker, stock: Tinker): Tinker | undefined =>
  TINKER_NAMES.every((name) => values[name] === stock[name]) ? undefined : values;
