/** What can happen in a tick. Each says what its `value` holds, if anything. */
export const Happening = {
  /** An enemy gun fired a volley. */
  Volley: 0,
  /** The player's guns fired. */
  ShotFired: 1,
  /** A shot struck home. */
  Impact: 2,
  /** A shot struck a shield, or something that cannot be hurt yet. */
  Deflected: 3,
  ShieldBroken: 4,
  /** Value: its points, before the multiplier. */
  EnemyDown: 5,
  /** Value: its points, before the multiplier. */
  PartBroken: 6,
  /** Value: its points, before the multiplier. */
  BossDown: 7,
  /** Value: the bonus for beating it in time, or 0. */
  PhaseEnded: 8,
  Graze: 9,
  /** The ship was hit; a bomb may still save it. */
  ShipStruck: 10,
  ShipLost: 11,
  Bomb: 12,
  /** A bullet was wiped out or turned into a coin. */
  BulletCleared: 13,
  /** One corner of the loop that the next LoopClosed ends. */
  LoopCorner: 14,
  /** Value: the bullets caught. */
  LoopClosed: 15,
  /** Value: its points, before the multiplier. */
  CoinCollected: 16,
  /** Value: the new power level. */
  PowerCollected: 17,
  BombCollected: 18,
  LifeEarned: 19,
  /** Value: the stage's place in the rules, from 0. The world's `stageTally` now says how it went. */
  StageCleared: 20,
  /** An enemy gun fired beams, and their warning began. */
  BeamWarned: 21,
  /** A beam's warning ended. */
  BeamLit: 22,
  /** A searchlight found the ship. */
  Spotted: 23,
  /** Something will enter here, from beside or behind the ship. */
  EntryWarned: 24,
  /** Value: the ticks until it bursts. */
  FuseTripped: 25,
  /** A mine or a missile blew itself up, or a launched enemy was cleared away. */
  Burst: 26,
  /** A lost run was taken up again. */
  Continued: 27,
  /** A ball began to move. */
  Served: 28,
  /** A ball met a wall, or the side of a paddle that missed it. */
  Bounced: 29,
  /** Value: the player who sent the ball back, from 0. */
  Returned: 30,
  /** Value: the player who won the point, from 0. */
  PointScored: 31,
} as const;

export type Happening = (typeof Happening)[keyof typeof Happening];

/** One tick's events, in order. Later systems read them, and then so do the effects. */
export interface Events {
  count: number;
  readonly type: Uint8Array;
  readonly x: Float32Array;
  readonly y: Float32Array;
  readonly value: Float32Array;
  /** The look and the angle of the entity that it happened to. */
  readonly look: Int32Array;
  readonly angle: Float32Array;
}

export const createEvents = (capacity: number): Events => ({
  count: 0,
  type: new Uint8Array(capacity),
  x: new Float32Array(capacity),
  y: new Float32Array(capacity),
  value: new Float32Array(capacity),
  look: new Int32Array(capacity),
  angle: new Float32Array(capacity),
});
