/**
 * Draws sprites straight from a table's columns. A frame first queues its layers, each with one upload
 * into a band of a texture, and then draws them: a GPU that works in tiles stalls if uploads come between draws.
 */
import type { Table } from '../core/columns';
import type { Pool } from '../world/pool';
import { DRAWN_ROWS } from '../world/space';
import type { Camera } from './camera';
import { compile, type Gl } from './gl/program';
import { createTexture, Unit } from './gl/texture';
import dimSource from './shaders/dim.glsl?raw';
import fragmentSource from './shaders/sprite.frag?raw';
import vertexSource from './shaders/sprite.vert?raw';
import { STAMP_ROWS, type Stamps } from './stamps';
import type { Viewing } from './viewing';

export interface Sprites {
  /** Makes room for frames of this many layers and sprites. */
  readonly reserve: (layers: number, sprites: number) => void;
  readonly begin: () => void;
  /** A layer fades away by `reach` units outside the field. Each gives the count of layers queued so far. */
  readonly queuePool: (table: Table, pool: Pool, reach: number) => number;
  /** Takes all that has been stamped since the last time. */
  readonly queueStamps: (stamps: Stamps, reach: number) => number;
  /** Draws the layers `from ≤ layer < to`. */
  readonly draw: (camera: Camera, lag: number, from: number, to: number) => void;
}

/** Craft and bullets show this far outside the field: less than the margin at which they enter or leave. */
export const NEAR_FIELD = 44;
export const EVERYWHERE = 100_000;

const BAND_WIDTH = 2048;
const MOST_LAYERS = 16;
const QUAD = [0, 1, 2, 2, 1, 3];

export const createSprites = (gl: Gl, viewing: Readonly<Viewing>): Sprites => {
  const sizes = `#define BAND_WIDTH ${BAND_WIDTH}\n#define BAND_ROWS ${STAMP_ROWS}\n`;
  const program = compile(gl, sizes + vertexSource, dimSource + fragmentSource);
  const vertices = gl.createVertexArray();
  const indices = gl.createBuffer();
  /** For each layer: its first row, whether it is styled, its reach and its opacity. */
  const layers = new Int32Array(MOST_LAYERS * 4);
  const counts = new Int32Array(MOST_LAYERS);
  /** Frames take turns, so that none writes to the texture that the last is still reading. */
  let textures: WebGLTexture[] = [];
  let bands = 0;
  let frame = 0;
  let queued = 0;
  let nextRow = 0;
  let rowLength = 0;

  const setRowLength = (cells: number): void => {
    if (cells !== rowLength) gl.pixelStorei(gl.UNPACK_ROW_LENGTH, (rowLength = cells));
  };

  const reserve = (layerCount: number, sprites: number): void => {
    const needed = layerCount + Math.ceil(sprites / BAND_WIDTH);
    if (needed <= bands) return;
    bands = needed;
    for (const texture of textures) gl.deleteTexture(texture);
    const plan = {
      unit: Unit.Columns,
      format: gl.R32I,
      filter: gl.NEAREST,
      width: BAND_WIDTH,
      height: bands * STAMP_ROWS,
    };
    textures = [createTexture(gl, plan), createTexture(gl, plan)];
    const quads = new Uint32Array((bands - 1) * BAND_WIDTH * QUAD.length);
    for (let index = 0; index < quads.length; index++) quads[index] = Math.floor(index / 6) * 4 + QUAD[index % 6];
    gl.bindVertexArray(vertices);
    gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, indices);
    gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, quads, gl.STATIC_DRAW);
    const uniforms = program();
    gl.uniform1i(uniforms.atlas, Unit.Atlas);
    gl.uniform1i(uniforms.looks, Unit.Looks);
    gl.uniform1i(uniforms.columns, Unit.Columns);
  };

  const begin = (): void => {
    queued = 0;
    nextRow = 0;
    frame ^= 1;
    gl.activeTexture(gl.TEXTURE0 + Unit.Columns);
    gl.bindTexture(gl.TEXTURE_2D, textures[frame]);
  };

  const queue = (table: Table, first: number, end: number, rows: number, reach: number, opacity = 100): number => {
    if (end === first) return queued;
    layers[queued * 4] = nextRow;
    layers[queued * 4 + 1] = rows === STAMP_ROWS ? 1 : 0;
    layers[queued * 4 + 2] = reach;
    layers[queued * 4 + 3] = opacity;
    counts[queued] = end - first;
    setRowLength(table.width);
    for (let id = first; id < end; id += BAND_WIDTH, nextRow += STAMP_ROWS) {
      const count = Math.min(BAND_WIDTH, end - id);
      gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, nextRow, count, rows, gl.RED_INTEGER, gl.INT, table.cells, id);
    }
    return ++queued;
  };

  const queueStamps = (stamps: Stamps, reach: number): number => {
    const { count } = stamps;
    stamps.count = 0;
    return queue(stamps.table, 0, count, STAMP_ROWS, reach);
  };

  const draw = (camera: Camera, lag: number, from: number, to: number): void => {
    // Other uploads expect whole rows.
    setRowLength(0);
    const uniforms = program();
    gl.bindVertexArray(vertices);
    gl.uniform4fv(uniforms.camera, camera.transform);
    gl.uniform2fv(uniforms.field, camera.halfField);
    gl.uniform3fv(uniforms.viewing, camera.grade);
    gl.uniform1f(uniforms.lag, lag);
    for (let layer = from; layer < to; layer++) {
      gl.uniform4iv(uniforms.layer, layers, layer * 4, 4);
      gl.drawElements(gl.TRIANGLES, counts[layer] * QUAD.length, gl.UNSIGNED_INT, 0);
    }
  };

  return {
    reserve,
    begin,
    queuePool: (table, pool, reach) =>
      queue(table, pool.first, pool.end, DRAWN_ROWS, reach, pool.side === 'player' ? viewing.shotOpacity : 100),
    queueStamps,
    draw,
  };
};
