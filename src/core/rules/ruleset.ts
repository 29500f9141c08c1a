/** A ruleset is JSON-safe data: all that can be tuned in one mode. Each system asks only for its own slice. */
import type { Draft } from '../difficulty';
import type { Ticks } from '../time';
import type { Body, Pickup } from './bodies';
import type { CannonRuleset, ClassicRules, CrashBallRules, RaidRules, RallyRules, ThunderRules } from './classics';
import type { Stage } from './stages';
import type { Pattern } from './weapons';

export interface Field {
  readonly width: number;
  readonly height: number;
  /** Whatever is this far outside, and still leaving, is gone. */
  readonly exitMargin: number;
  /** An enemy cannot be hurt until it reaches this far in. */
  readonly shelter: number;
}

/** The most of each kind alive at once. A full pool refuses the newcomer. */
export interface PoolSizes {
  readonly players: number;
  readonly shots: number;
  readonly enemies: number;
  readonly bullets: number;
  readonly pickups: number;
  readonly trail: number;
  readonly beams: number;
  /** Marks on the field's edge, pointing inward, where something is about to enter. */
  readonly warnings: number;
  readonly balls: number;
}

export interface Rules {
  readonly field: Field;
  readonly pools: PoolSizes;
  /** This many of the players, the last ones, are steered by a system and take no commands. */
  readonly computers?: number;
}

/** What a player steers. */
export interface Vehicle extends Body {
  /** Its centre keeps this far from the field's sides, and from its top and bottom. */
  readonly insetX: number;
  readonly insetY: number;
  /** How fast keys and sticks move it. */
  readonly keySpeed: number;
  /** A key moves it `step` as it goes down, and at `keySpeed` only once it has been held for `delay`. */
  readonly keyTap?: { readonly step: number; readonly delay: Ticks };
  /** The one axis that it moves along, if it is not free. */
  readonly rail?: 'x' | 'y';
  /** It arrives without crossing the space between, so its moves are not swept. */
  readonly jumps?: boolean;
  /** A bullet that misses by less than this is a graze. */
  readonly grazeRange: number;
}

export interface Bomb {
  readonly duration: Ticks;
  readonly safety: Ticks;
  /** How fast its wave spreads from the ship, wiping out bullets. */
  readonly waveSpeed: number;
  /** To each enemy within the wave, per second. */
  readonly damage: number;
  /** What the ship fires meanwhile. */
  readonly guns: Pattern;
}

export interface Ship extends Vehicle {
  /** One for each power level. */
  readonly weapons: readonly Pattern[];
  readonly bomb: Bomb;
  /** The contrail keeps what is younger than `trailAge`, up to `trailLength`. */
  readonly trailAge: Ticks;
  readonly trailLength: number;
}

export interface LoopRules {
  /** A loop closes across a gap of this share of its length, within the two limits. */
  readonly snapShare: number;
  readonly leastSnap: number;
  readonly mostSnap: number;
  readonly leastArea: number;
  /** 4π × area ÷ perimeter²: 1 for a circle. High enough that dodging rarely closes a loop. */
  readonly leastRoundness: number;
  /** How far outside the loop still counts as caught. */
  readonly burst: number;
  readonly damage: number;
  /** After a catch. Any less, and small circles become a shield. */
  readonly disarm: Ticks;
}

export interface LifeRules {
  readonly lives: number;
  readonly bombsPerLife: number;
  readonly mostBombs: number;
  /** A bomb this soon after a hit still saves the life. */
  readonly grace: Ticks;
  readonly bombsAutomatically: boolean;
  /** After a death. */
  readonly safety: Ticks;
  /** Levels dropped at a death, each as a pickup to win back. */
  readonly powerLost: number;
}

export interface ScoreRules {
  readonly mostMultiplier: number;
  /** The multiplier gains one for each this many bullets in a loop. */
  readonly catchPerStep: number;
  /** How long a kill, a graze or a catch holds the multiplier, and then how long each step takes to drain. */
  readonly hold: Ticks;
  readonly drain: Ticks;
  readonly graze: number;
  /** A loop is worth this times the square of its catch, up to `mostCatch`. */
  readonly loop: number;
  readonly mostCatch: number;
  /** For clearing a stage: a lump, and more for each life and bomb in hand. */
  readonly clear: number;
  readonly perLife: number;
  readonly perBomb: number;
  /** The scores that earn a life, rising. */
  readonly extraLives: readonly number[];
}

/** What the systems of shooting, being shot and scoring need. */
export interface CombatRules extends Rules {
  /** Where the ship starts. */
  readonly startX: number;
  readonly startY: number;
  readonly ship: Vehicle & Pick<Ship, 'weapons'>;
  readonly life: LifeRules;
  readonly score: ScoreRules;
  /** What lost power is dropped as, where there is power to lose. */
  readonly powerUp: Pickup | null;
  /** Aimed guns hold their fire at a ship closer than this. */
  readonly pointBlank: number;
}

export const SHIP_NAMES = ['swift', 'lance', 'heron'] as const;
export type ShipName = (typeof SHIP_NAMES)[number];

interface SharedFlightRules extends Omit<CombatRules, 'ship'> {
  readonly loop: LoopRules;
  readonly coin: Pickup;
  readonly powerUp: Pickup;
  /** A boss rests, unhurt, for this long between phases. */
  readonly phaseRest: Ticks;
  /** From a boss's end to the stage's. */
  readonly outro: Ticks;
  /** The stages to fly, in order. */
  readonly stages: readonly Stage[];
}

export interface CampaignRuleset extends SharedFlightRules {
  readonly ships: Readonly<Record<ShipName, Ship>>;
}

export interface EndlessRuleset extends CampaignRuleset {
  /** The ship has at least this power as each stretch begins. */
  readonly leastPower: number;
  /** How many are drawn. Those after the difficulty's last step then repeat. */
  readonly stretches: number;
  readonly stretchesPerDifficulty: number;
  readonly haste: number;
}

export interface DailyRuleset extends CampaignRuleset {
  readonly leastPower: number;
  /** What a day's route aims for. */
  readonly length: Ticks;
}

/** The rules of one flight: the ruleset, narrowed to the chosen ship and stages. */
export interface FlightRules extends SharedFlightRules {
  readonly ship: Ship;
  /** The stage that follows the last, or null if the run ends there. */
  readonly repeatsFrom: number | null;
  /** The share of their speed that bullets gain with each stage cleared. */
  readonly haste: number;
}

/** Each mode's ruleset, as content writes it. */
export interface Rulesets {
  readonly campaign: Draft<CampaignRuleset>;
  readonly endless: Draft<EndlessRuleset>;
  readonly daily: Draft<DailyRuleset>;
  readonly 'plane-war': Draft<RaidRules>;
  readonly thunder: Draft<ThunderRules>;
  readonly cannon: Draft<CannonRuleset>;
  readonly 'crash-ball': Draft<CrashBallRules>;
  readonly rally: Draft<RallyRules>;
}

export type ModeName = keyof Rulesets;

/** The modes that fly the campaign's stages. */
export type FlightName = Exclude<ModeName, keyof ClassicRules>;

/** The rules that a run of each mode is played under. */
export type RulesOf = Readonly<Record<FlightName, FlightRules>> & ClassicRules;
