import type { Camera } from '../camera';
import { compile, type Gl, type Program } from '../gl/program';
import { Unit } from '../gl/texture';
import fillSource from '../shaders/fill.vert?raw';
import groundSource from '../shaders/ground.frag?raw';
import viewSource from '../shaders/view.glsl?raw';
import type { GroundMap } from './map';
import { createPainter, createStrips, type Painter, type Strips } from './strips';
import type { Terrain } from './terrain';
import { terrains } from './terrains';

/** What a frame shows of the ground. */
export interface Overflight {
  map: GroundMap;
  distance: number;
  /** In ticks, for the shimmer. */
  time: number;
  /** How much of it the haze hides, from 0 to 1. */
  veil: number;
}

export interface Ground {
  /**
   * Starts compiling a terrain's painter, so that its stage begins without a stall. It waits for the end of the
   * next draw, which would otherwise queue behind it to use its own painter for the first time.
   */
  readonly expect: (terrain: string) => void;
  /** Call in each of the last ticks before the expected terrain is drawn. */
  readonly approach: (ticksLeft: number) => void;
  /** Covers the whole screen. */
  readonly draw: (camera: Camera, overflight: Overflight) => void;
}

const SHIMMER_TICKS = 420;
/** Under a veil this thick, a new stage's ground is baked a few strips a frame. All at once would stall the GPU. */
const THICK_VEIL = 0.9;
const VEILED_STRIPS = 2;
const ALL_STRIPS = 1000;
/** Ticks before a new terrain, when nothing is left to dodge and the GPU has little else to do. */
const FINISH_AT = 12;
const FIRST_USE_AT = 2;

export const createGround = (gl: Gl): Ground => {
  const program = compile(gl, fillSource, viewSource + groundSource);
  const openProgram = compile(gl, fillSource, `#define HAS_BACKDROP\n${viewSource}${groundSource}`);
  const painters = new Map<string, Painter>();
  /** The shader's `overflight`. */
  const values = new Float32Array(12);
  let strips: Strips | null = null;
  let farStrips: Strips | null = null;
  let stripsCamera: Camera | null = null;
  let current: Terrain | null = null;
  let coming: Program[] = [];
  let expected: string | null = null;

  const painterOf = (source: string): Painter => {
    const painter = painters.get(source) ?? createPainter(gl, source);
    painters.set(source, painter);
    return painter;
  };

  const programsOf = ({ painter, backdrop }: Terrain): Program[] => [
    backdrop ? openProgram : program,
    ...Object.values(painterOf(painter)),
    ...(backdrop ? Object.values(painterOf(backdrop.painter)) : []),
  ];

  const draw = (camera: Camera, { map, distance, time, veil }: Overflight): void => {
    if (!strips || camera !== stripsCamera) {
      strips?.dispose();
      farStrips?.dispose();
      strips = createStrips(gl, camera, Unit.Ring);
      farStrips = null;
      stripsCamera = camera;
    }
    gl.disable(gl.BLEND);
    gl.bindVertexArray(null);
    const terrain = terrains[map.name];
    // A program's first use waits for all that the GPU has been given, so it must come before any baking.
    if (terrain !== current) for (const use of programsOf((current = terrain))) use();
    const { painter, backdrop, haze } = terrain;
    const fallen = backdrop ? (backdrop.travel * distance) / (distance + backdrop.halfway) : 0;
    const most = veil > THICK_VEIL ? VEILED_STRIPS : ALL_STRIPS;
    strips.cover(map, painterOf(painter), Math.ceil(camera.top - distance), most);
    if (backdrop) {
      farStrips ??= createStrips(gl, camera, Unit.Backdrop, strips.survey);
      farStrips.cover(map, painterOf(backdrop.painter), Math.ceil(camera.top - fallen), most);
    }

    const { left, width, height } = strips;
    const uniforms = backdrop ? openProgram() : program();
    values[0] = 1 / width;
    values[1] = 1 / height;
    values[2] = -left / width;
    values[3] = -(distance / height) % 1;
    for (let channel = 0; channel < 3; channel++) values[4 + channel] = haze[channel];
    values[7] = veil;
    values[8] = (time / SHIMMER_TICKS) % 1;
    values[9] = distance;
    values[10] = fallen;
    gl.uniform4fv(uniforms.overflight, values);
    gl.uniform4fv(uniforms.view, camera.view);
    gl.drawArrays(gl.TRIANGLES, 0, 3);
    gl.enable(gl.BLEND);
    if (expected) coming = programsOf(terrains[expected]);
    expected = null;
  };

  const approach = (ticksLeft: number): void => {
    if (ticksLeft === FINISH_AT) for (const { finish } of coming) finish();
    if (ticksLeft === FIRST_USE_AT) for (const use of coming) use();
  };

  return { expect: (terrain) => (expected = terrain), approach, draw };
};
