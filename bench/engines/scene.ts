/**
 * The scene that every engine plays: N bullets, each tested against the ship, 200 shots against 100 enemies,
 * and N/4 particles that slow and fade. Everything lives 100 frames, so 1% is replaced in each.
 */
import { headingOf } from '../../src/core/maths';
import { createStream, randomBetween } from '../../src/core/random';

export const FIELD = { width: 360, height: 640 };
export const SHIP = { x: 180, y: 420 };
export const LIFE = 100;
export const SHOTS = 200;
export const ENEMIES = 100;
export const BULLETS_PER_PARTICLE = 4;
export const PARTICLE_KEEP = 0.96;
/** No sum of two is a distance on the births' grid, so no hit hangs on rounding. */
export const RADIUS = { ship: 2.51, bullet: 2.8, shot: 4.13, enemy: 11.2 };

/** A birth is these many numbers: x, y, the velocity's x and y, and the angle. */
export const BIRTH = 5;
const BIRTHS = 8191;

const stream = createStream(7);
/** In 64ths of a unit, whose sums are exact in 32 bits and in 64. */
const onGrid = (least: number, most: number): number => Math.round(randomBetween(stream, least, most) * 64) / 64;

/** Nothing gets far enough from the field to be removed for leaving it. */
export const births = Float32Array.from(
  Array.from({ length: BIRTHS }, () => {
    const [velocityX, velocityY] = [onGrid(-0.8, 0.8), onGrid(-0.8, 0.8)];
    return [onGrid(40, 320), onGrid(40, 600), velocityX, velocityY, headingOf(velocityX, velocityY)];
  }).flat(),
);

let lastBirth = 0;

/** Where the next birth starts in `births`. A frame takes them for bullets, shots, enemies and particles, in that order. */
export const nextBirth = (): number => (lastBirth = (lastBirth + BIRTH) % births.length);

/** How many of a kind are born in a frame, for there to be `count` in all. */
export const bornIn = (frame: number, count: number): number =>
  Math.floor(((frame + 1) * count) / LIFE) - Math.floor((frame * count) / LIFE);

export const bulletCount = (): number => Number(new URLSearchParams(location.search).get('bullets'));

export interface Entrant {
  /** Simulates and draws one frame, and gives the count of pairs that touched in it. */
  readonly frame: () => number;
  readonly gl: WebGLRenderingContext | WebGL2RenderingContext;
}

declare global {
  /** Plays so many frames, waits for the GPU to take them, and gives the hits. */
  var playScene: ((frames: number) => number) | undefined;
}

/** Software GL would take every core, so each draw call is cut to one quad. Uploads stay whole. */
const cutDraws = (gl: WebGL2RenderingContext): void => {
  const drawElements = gl.drawElements.bind(gl);
  const drawInstanced = gl.drawArraysInstanced.bind(gl);
  gl.drawElements = (mode, count, type, offset) => drawElements(mode, Math.min(count, 6), type, offset);
  gl.drawArraysInstanced = (mode, first, count) => drawInstanced(mode, first, count, 1);
};

export const enter = ({ frame, gl }: Entrant): void => {
  // Phaser draws with WebGL 1, to which it adds the call for instances.
  if (!new URLSearchParams(location.search).has('whole')) cutDraws(gl as WebGL2RenderingContext);
  const pixel = new Uint8Array(4);
  globalThis.playScene = (frames) => {
    let hits = 0;
    for (let left = frames; left > 0; left--) hits += frame();
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel);
    return hits;
  };
};
