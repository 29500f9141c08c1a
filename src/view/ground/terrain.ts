import type { Burst } from '../effects/burst';

/** How a place looks from the air. */
export interface Terrain {
  /** GLSL that defines `survey` and `paint`: see shaders/terrain.glsl. */
  readonly painter: string;
  /** The colour of the cloud that hides the way in and out: red, green and blue, from 0 to 1. */
  readonly haze: readonly number[];
  /** How solid its clouds are, from 0 for none. */
  readonly cloudCover: number;
  /** How dark the shadows of aircraft are on it, from 0 for none. */
  readonly shade: number;
  /** Let off over the whole screen each tick: rain, snow or dust. */
  readonly weather: Burst;
}
