import islands from './terrains/islands.glsl?raw';

/** How a place looks from the air. */
export interface Terrain {
  /** GLSL that defines `survey` and `paint`: see shaders/terrain.glsl. */
  readonly painter: string;
  /** The colour of the cloud that hides the way in and out: red, green and blue, from 0 to 1. */
  readonly haze: readonly number[];
  /** How solid its clouds are, from 0 for none. */
  readonly cloudCover: number;
}

/** By the name of the stage. */
export const terrains: Readonly<Record<string, Terrain>> = {
  islands: { painter: islands, haze: [0.36, 0.38, 0.48], cloudCover: 0.5 },
};
