/**
 * Bakes the ground into a ring of strips, just ahead of the screen, so that a frame pays only for a texture read.
 * A strip is surveyed for heights, with an apron on the side of the sun, and then painted from its survey.
 */
import type { Camera } from '../camera';
import { compile, type Gl, type Program, type Uniforms } from '../gl/program';
import { createTarget, deleteTarget, Unit, type Target } from '../gl/texture';
import fillSource from '../shaders/fill.vert?raw';
import paintSource from '../shaders/paint.frag?raw';
import surveySource from '../shaders/survey.frag?raw';
import terrainSource from '../shaders/terrain.glsl?raw';
import type { GroundMap } from './map';

export type Painter = Readonly<Record<'survey' | 'paint', Program>>;

export interface Strips {
  /** The ring's size, and the x of its left edge, in units. Its y is the map's, repeating. */
  readonly left: number;
  readonly width: number;
  readonly height: number;
  /**
   * Bakes whatever is missing of what the screen shows, and one strip more. `top` is the map's y at the top
   * of the screen, rounded up, since a fraction would be boxed. It leaves all past the `most` strips for later.
   */
  readonly cover: (map: GroundMap, painter: Painter, top: number, most: number) => void;
  /** Holds one strip's heights until it is painted, so two rings for one camera can share it. */
  readonly survey: Target;
  readonly dispose: () => void;
}

/** In pixels. The apron is also the longest shadow. */
const STRIP_ROWS = 128;
const APRON = 36;
const MOST_DENSITY = 2.2;
/** With two rings of this size, all textures stay under 64 MB. */
const MOST_PIXELS = 2_000_000;
/** In units: room for the screen to shake, and how far a region's pull reaches. */
const SLACK = 8;
const REACH = 110;
/** A painter may look regions up this far from its point. */
const MOST_WARP = 40;
const MOST_CAPSULES = 48;

export const createPainter = (gl: Gl, source: string): Painter => {
  const sizes = `#define MOST_CAPSULES ${MOST_CAPSULES}\n#define REACH ${REACH}.\n#define APRON ${APRON}\n`;
  const library = sizes + terrainSource + source;
  return {
    survey: compile(gl, fillSource, library + surveySource),
    paint: compile(gl, fillSource, library + paintSource),
  };
};

export const createStrips = (gl: Gl, camera: Camera, unit: Unit, sharedSurvey?: Target): Strips => {
  const density = Math.min(camera.density, MOST_DENSITY, Math.sqrt(MOST_PIXELS / camera.width / camera.height));
  const left = camera.left - SLACK;
  const columns = Math.ceil((camera.width + 2 * SLACK) * density);
  const stripHeight = STRIP_ROWS / density;
  const slots = Math.ceil((camera.height + 2 * SLACK) / stripHeight) + 2;
  const surveySize = { width: columns + APRON + 1, height: STRIP_ROWS + APRON + 1 };
  const survey =
    sharedSurvey ?? createTarget(gl, { unit: Unit.Surveyed, format: gl.RGBA32UI, filter: gl.NEAREST, ...surveySize });
  const ring = createTarget(gl, {
    unit,
    format: gl.RGBA8,
    filter: gl.LINEAR,
    width: columns,
    height: slots * STRIP_ROWS,
  });
  gl.bindFramebuffer(gl.FRAMEBUFFER, null);

  /** The strip in each slot, counted down the map from its y = 0. */
  const held = new Float64Array(slots);
  const capsules = new Float32Array(MOST_CAPSULES * 8);
  let heldMap: GroundMap | null = null;
  let capsuleCount = 0;
  const slotOf = (strip: number): number => ((strip % slots) + slots) % slots;

  const gatherCapsules = (map: GroundMap, strip: number): void => {
    const top = strip * stripHeight - APRON / density - REACH - MOST_WARP;
    const bottom = (strip + 1) * stripHeight + REACH + MOST_WARP;
    capsuleCount = 0;
    for (let index = 0; index < map.capsules.length && capsuleCount < MOST_CAPSULES; index++) {
      const { kind, fromX, fromY, toX, toY, radius } = map.capsules[index];
      if (Math.max(fromY, toY) + radius < top || Math.min(fromY, toY) - radius > bottom) continue;
      capsules.set([fromX, fromY, toX, toY, radius, kind], capsuleCount++ * 8);
    }
  };

  const aim = (uniforms: Uniforms, strip: number): Uniforms => {
    gl.uniform3f(uniforms.strip, left - APRON / density, strip * stripHeight - APRON / density, 1 / density);
    gl.uniform1i(uniforms.capsuleCount ?? null, capsuleCount);
    gl.uniform4fv(uniforms.capsules ?? null, capsules);
    return uniforms;
  };

  const bake = (map: GroundMap, painter: Painter, strip: number): void => {
    const row = slotOf(strip) * STRIP_ROWS;
    held[slotOf(strip)] = strip;
    gatherCapsules(map, strip);
    aim(painter.survey(), strip);
    gl.bindFramebuffer(gl.FRAMEBUFFER, survey.framebuffer);
    gl.viewport(0, 0, surveySize.width, surveySize.height);
    gl.drawArrays(gl.TRIANGLES, 0, 3);

    const uniforms = aim(painter.paint(), strip);
    gl.uniform2i(uniforms.toSurvey ?? null, APRON, APRON - row);
    gl.bindFramebuffer(gl.FRAMEBUFFER, ring.framebuffer);
    gl.viewport(0, row, columns, STRIP_ROWS);
    gl.drawArrays(gl.TRIANGLES, 0, 3);
    gl.bindFramebuffer(gl.FRAMEBUFFER, null);
    gl.viewport(0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight);
  };

  const cover = (map: GroundMap, painter: Painter, top: number, most: number): void => {
    if (map !== heldMap) held.fill(NaN);
    heldMap = map;
    const first = Math.floor((top - SLACK) / stripHeight) - 1;
    for (let strip = first, baked = 0; strip < first + slots; strip++) {
      const isInReach = strip * stripHeight < top + camera.height + SLACK;
      if (isInReach && held[slotOf(strip)] !== strip && baked++ < most) bake(map, painter, strip);
    }
  };

  const dispose = (): void => {
    if (!sharedSurvey) deleteTarget(gl, survey);
    deleteTarget(gl, ring);
  };

  return { left, width: columns / density, height: slots * stripHeight, cover, survey, dispose };
};
