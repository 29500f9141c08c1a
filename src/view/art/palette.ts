/** Colour means something: pink and violet are danger and nothing else, cyan is the player, gold is reward. */
import type { Colour } from './art';

export const PINK: Colour = 0xff2d86;
export const VIOLET: Colour = 0xb257ff;
export const CYAN: Colour = 0x4fd8ff;
export const GOLD: Colour = 0xf7c637;
export const WHITE: Colour = 0xffffff;

/** The player's livery. */
export const PEARL: Colour = 0xe9eff6;
export const COBALT: Colour = 0x2477e6;
export const SILVER: Colour = 0xb4c0cf;
export const CANOPY: Colour = 0x0f4a96;

/** The enemy's. */
export const SOOT: Colour = 0x1c2028;
export const IRON: Colour = 0x3c4350;
export const SLATE: Colour = 0x5d6776;
export const STEEL: Colour = 0x8b95a3;
export const BONE: Colour = 0xcfcdc2;
export const RUST: Colour = 0xc4432b;
export const EMBER: Colour = 0xff7d1f;
export const SMOKED_GLASS: Colour = 0x7a3510;

/** A light in a building. */
export const WINDOW: Colour = 0xd9892c;
