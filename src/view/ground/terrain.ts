import type { Burst } from '../effects/burst';

/** What lies far below a ground that has gaps in it. It slides by ever more slowly, as if it were falling away. */
export interface Backdrop {
  /** As a terrain's, but with no regions to follow. */
  readonly painter: string;
  /** In units: the most that it ever moves, and the distance flown when it has moved half of that. */
  readonly travel: number;
  readonly halfway: number;
}

/** How a place looks from the air. */
export interface Terrain {
  /** GLSL that defines `survey` and `paint`: see shaders/terrain.glsl. */
  readonly painter: string;
  /** With one, the painter's alpha is how much of it shows through, and nothing shimmers. */
  readonly backdrop?: Backdrop;
  /** The colour of the cloud that hides the way in and out: red, green and blue, from 0 to 1. */
  readonly haze: readonly number[];
  /** How solid its clouds are, from 0 for none. */
  readonly cloudCover: number;
  /** How dark the shadows of aircraft are on it, from 0 for none. */
  readonly shade: number;
  /** Let off over the whole screen each tick: rain, snow or dust. */
  readonly weather: Burst;
}
