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
  readonly prepare: (terrain: string) => void;
  /** Covers the whole screen. */
  readonly draw: (camera: Camera, overflight: Overflight) => void;
}

const SHIMMER_TICKS = 420;

export const createGround = (gl: Gl): Ground => {
  const program = compile(gl, fillSource, dimSource + groundSource);
  const openProgram = compile(gl, fillSource, `#define HAS_BACKDROP\n${dimSource}${groundSource}`);
  const painters = new Map<string, Painter>();
  let strips: Strips | null = null;
  let farStrips: Strips | null = null;
  let stripsCamera: Camera | null = null;

  const painterOf = (source: string): Painter => {
    const painter = painters.get(source) ?? createPainter(gl, source);
    painters.set(source, painter);
    return painter;
  };

  const prepare = (terrain: string): void => {
    const { painter, backdrop } = terrains[terrain];
    painterOf(painter);
    if (backdrop) painterOf(backdrop.painter);
  };

  const draw = (camera: Camera, { map, distance, time, veil }: Overflight): void => {
    if (!strips || camera !== stripsCamera) {
      strips?.dispose();
      farStrips?.dispose();
      strips = createStrips(gl, camera, Unit.Ground);
      farStrips = null;
      stripsCamera = camera;
    }
    gl.disable(gl.BLEND);
    gl.bindVertexArray(null);
    const { painter, backdrop, haze } = terrains[map.name];
    const fallen = backdrop ? (backdrop.travel * distance) / (distance + backdrop.halfway) : 0;
    strips.cover(map, painterOf(painter), camera.top - distance);
    if (backdrop) {
      farStrips ??= createStrips(gl, camera, Unit.Backdrop);
      farStrips.cover(map, painterOf(backdrop.painter), camera.top - fallen);
    }

    const { left, width, height } = strips;
    const uniforms = backdrop ? openProgram() : program();
    gl.uniform1i(uniforms.ring, Unit.Ground);
    gl.uniform4fv(uniforms.camera, camera.transform);
    gl.uniform2fv(uniforms.field, camera.halfField);
    gl.uniform3fv(uniforms.viewing, camera.grade);
    gl.uniform4f(uniforms.toRing, 1 / width, 1 / height, -left / width, -(distance / height) % 1);
    gl.uniform4f(uniforms.haze, haze[0], haze[1], haze[2], veil);
    if (backdrop) {
      gl.uniform1i(uniforms.backdrop, Unit.Backdrop);
      gl.uniform1f(uniforms.fallen, fallen);
    } else {
      gl.uniform2f(uniforms.clock, (time / SHIMMER_TICKS) % 1, distance);
    }
    gl.drawArrays(gl.TRIANGLES, 0, 3);
    gl.enable(gl.BLEND);
  };

  return { prepare, draw };
};
