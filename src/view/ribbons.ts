/** Lines of cyan light: the contrail, a closed loop and a bomb's wave. A frame's ribbons are one triangle strip. */
import type { Camera } from './camera';
import { compile, type Gl } from './gl/program';
import fragmentSource from './shaders/ribbon.frag?raw';
import vertexSource from './shaders/ribbon.vert?raw';
import viewSource from './shaders/view.glsl?raw';

/** The points of one ribbon, for a caller to fill in. */
export interface Line {
  readonly x: Float32Array;
  readonly y: Float32Array;
  /** Half of the width of its glow, in units. */
  readonly reach: Float32Array;
  readonly brightness: Float32Array;
}

export interface Ribbons {
  readonly line: Line;
  /** Adds a ribbon through the line's first `count` points. */
  readonly stroke: (count: number, isClosed: boolean) => void;
  /** Adds a faint light within them, which grows toward their edge. */
  readonly fill: (count: number) => void;
  /** Draws all that was added, and forgets it. */
  readonly draw: (camera: Camera) => void;
}

export const MOST_POINTS = 256;
/** Room for a trail, a wave, and a loop with its fill and its echo. */
const MOST_VERTICES = 5 * 2 * (MOST_POINTS + 2);
const FLOATS = 4;
/** How far across a ribbon the glow is that a fill has, at its edge and in its middle. */
const FILL_EDGE = 0.42;
const FILL_MIDDLE = 0.72;

export const createRibbons = (gl: Gl): Ribbons => {
  const program = compile(gl, viewSource + vertexSource, fragmentSource);
  const vertexArray = gl.createVertexArray();
  const buffer = gl.createBuffer();
  gl.bindVertexArray(vertexArray);
  gl.bindBuffer(gl.ARRAY_BUFFER, buffer);
  gl.enableVertexAttribArray(0);
  gl.vertexAttribPointer(0, FLOATS, gl.FLOAT, false, 0, 0);

  const vertices = new Float32Array(MOST_VERTICES * FLOATS);
  const column = (): Float32Array => new Float32Array(MOST_POINTS);
  const line: Line = { x: column(), y: column(), reach: column(), brightness: column() };
  const { x, y, reach, brightness } = line;
  let used = 0;

  /** Doubles the first and last vertices of a strip, so that the triangles between strips have no area. */
  const seal = (start: number): void => {
    vertices.copyWithin(start, start + FLOATS, start + 2 * FLOATS);
    vertices.copyWithin(used, used - FLOATS, used);
    used += FLOATS;
  };

  const stroke = (count: number, isClosed: boolean): void => {
    if (count < 2) return;
    const start = used;
    used += FLOATS;
    for (let step = 0; step < (isClosed ? count + 1 : count); step++) {
      const index = step % count;
      const before = isClosed ? (index + count - 1) % count : Math.max(index - 1, 0);
      const after = isClosed ? (index + 1) % count : Math.min(index + 1, count - 1);
      const alongX = x[after] - x[before];
      const alongY = y[after] - y[before];
      const share = reach[index] / Math.sqrt(alongX * alongX + alongY * alongY + 1e-6);
      for (let side = -1; side <= 1; side += 2) {
        vertices[used++] = x[index] + alongY * share * side;
        vertices[used++] = y[index] - alongX * share * side;
        vertices[used++] = side;
        vertices[used++] = brightness[index];
      }
    }
    seal(start);
  };

  const fill = (count: number): void => {
    let middleX = 0;
    let middleY = 0;
    for (let index = 0; index < count; index++) {
      middleX += x[index] / count;
      middleY += y[index] / count;
    }
    const start = used;
    used += FLOATS;
    for (let step = 0; step < 2 * count + 1; step++) {
      const index = (step >> 1) % count;
      const isEdge = step % 2 === 0;
      vertices[used++] = isEdge ? x[index] : middleX;
      vertices[used++] = isEdge ? y[index] : middleY;
      vertices[used++] = isEdge ? FILL_EDGE : FILL_MIDDLE;
      vertices[used++] = brightness[index];
    }
    seal(start);
  };

  const draw = (camera: Camera): void => {
    if (used === 0) return;
    gl.uniform4fv(program().view, camera.view);
    gl.bindVertexArray(vertexArray);
    gl.bufferData(gl.ARRAY_BUFFER, vertices, gl.STREAM_DRAW, 0, used);
    gl.drawArrays(gl.TRIANGLE_STRIP, 0, used / FLOATS);
    used = 0;
  };

  return { line, stroke, fill, draw };
};
