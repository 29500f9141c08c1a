import type { Camera } from '../camera';
import { compile, type Gl } from '../gl/program';
import { Unit } from '../gl/texture';
import dimSource from '../shaders/dim.glsl?raw';
import fillSource from '../shaders/fill.vert?raw';
import groundSource from '../shaders/ground.frag?raw';
import type { GroundMap } from './map';
import { createPainter, createStrips, type Painter, type Strips } from './strips';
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
  /** Starts compiling a terrain's painter, so that its stage begins without a stall. */
  readonly prepare: (terrain: string) => Painter;
  /** Covers the whole screen. */
  readonly draw: (camera: Camera, overflight: Overflight) => void;
}

const SHIMMER_TICKS = 420;

export const createGround = (gl: Gl): Ground => {
  const program = compile(gl, fillSource, dimSource + groundSource);
  const painters = new Map<string, Painter>();
  let strips: Strips | null = null;
  let stripsCamera: Camera | null = null;

  const prepare = (terrain: string): Painter => {
    const painter = painters.get(terrain) ?? createPainter(gl, terrain);
    painters.set(terrain, painter);
    return painter;
  };

  const draw = (camera: Camera, { map, distance, time, veil }: Overflight): void => {
    if (!strips || camera !== stripsCamera) {
      strips?.dispose();
      strips = createStrips(gl, camera);
      stripsCamera = camera;
    }
    gl.disable(gl.BLEND);
    gl.bindVertexArray(null);
    strips.cover(map, prepare(map.name), camera.top - distance);

    const { left, width, height } = strips;
    const { haze } = terrains[map.name];
    const uniforms = program();
    gl.uniform1i(uniforms.ring, Unit.Ground);
    gl.uniform4fv(uniforms.camera, camera.transform);
    gl.uniform2fv(uniforms.field, camera.halfField);
    gl.uniform3fv(uniforms.viewing, camera.grade);
    gl.uniform4f(uniforms.toRing, 1 / width, 1 / height, -left / width, -(distance / height) % 1);
    gl.uniform4f(uniforms.haze, haze[0], haze[1], haze[2], veil);
    gl.uniform2f(uniforms.clock, (time / SHIMMER_TICKS) % 1, distance);
    gl.drawArrays(gl.TRIANGLES, 0, 3);
    gl.enable(gl.BLEND);
  };

  return { prepare, draw };
};
