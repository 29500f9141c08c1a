/**
 * Draws sprites straight from tables' columns, of which a texture holds a copy. A frame queues its layers, uploads
 * them, and then draws: a GPU that works in tiles stalls if uploads come between draws.
 */
import type { Table } from '../core/columns';
import type { Pool } from '../world/pool';
import { DRAWN_ROWS, type Space } from '../world/space';
import type { Camera } from './camera';
import { compile, type Gl } from './gl/program';
import { createTexture, Unit } from './gl/texture';
import fragmentSource from './shaders/sprite.frag?raw';
import vertexSource from './shaders/sprite.vert?raw';
import viewSource from './shaders/view.glsl?raw';
import { createStamps, STAMP_ROWS, type Stamps } from './stamps';
import type { Viewing } from './viewing';

export interface Sprites {
  readonly stamps: Stamps;
  /** Makes room for the pools of these spaces, and of no others. */
  readonly reserve: (...spaces: Space[]) => void;
  /** A layer fades away by `reach` units outside the field. Each gives the count of sprites queued so far. */
  readonly queuePool: (pool: Pool, reach: number) => number;
  /** Takes all that has been stamped since the last time. */
  readonly queueStamps: (reach: number) => number;
  /** Sends what was queued to the GPU, and empties the queue. */
  readonly upload: (camera: Camera) => void;
  /** Draws the uploaded sprites `from ≤ sprite < to`, in one call. */
  readonly draw: (from: number, to: number) => void;
}

/** Craft and bullets show this far outside the field: less than the margin at which they enter or leave. */
export const NEAR_FIELD = 44;
export const EVERYWHERE = 100_000;

/** A table is folded into bands of the widest texture that every GPU has. The first band is the stamps'. */
const BAND_WIDTH = 2048;
const MOST_LAYERS = 16;
/** Uploading this many unused entities costs less than another call. */
const LONGEST_BRIDGE = 256;
const QUAD = [0, 1, 2, 2, 1, 3];

const bandsOf = ({ table }: Space): number => Math.ceil(table.width / BAND_WIDTH);

export const createSprites = (gl: Gl, viewing: Readonly<Viewing>): Sprites => {
  const sizes = `#define BAND_WIDTH ${BAND_WIDTH}\n#define BAND_ROWS ${STAMP_ROWS}\n#define MOST_LAYERS ${MOST_LAYERS}\n`;
  const program = compile(gl, sizes + viewSource + vertexSource, viewSource + fragmentSource);
  const vertices = gl.createVertexArray();
  const indices = gl.createBuffer();
  const stamps = createStamps();
  /** The shader's `layers`. */
  const layers = new Int32Array(MOST_LAYERS * 4);
  let spaces: Space[] = [];
  /** The band at which each pool's table starts. */
  const origins = new Map<Pool, number>();
  /** The pools that have been queued. Others, such as the enemies, are drawn as stamps. */
  const shown = new Set<Pool>();
  /** Frames take turns, so that none writes to the texture that the last is still reading. */
  let textures: WebGLTexture[] = [];
  let bands = 0;
  let frame = 0;
  let layerEnd = 0;
  let queued = 0;
  let stampsQueued = 0;

  const reserve = (...wanted: Space[]): void => {
    spaces = wanted;
    origins.clear();
    shown.clear();
    let needed = 1;
    for (const space of spaces) {
      for (const pool of space.pools) origins.set(pool, needed);
      needed += bandsOf(space);
    }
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
    const quads = new Uint32Array(bands * BAND_WIDTH * QUAD.length);
    for (let index = 0; index < quads.length; index++) quads[index] = Math.floor(index / 6) * 4 + QUAD[index % 6];
    gl.bindVertexArray(vertices);
    gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, indices);
    gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, quads, gl.STATIC_DRAW);
  };

  const queue = (firstCell: number, count: number, reach: number, opacity: number): number => {
    if (count === 0) return queued;
    layers[layerEnd++] = queued + count;
    layers[layerEnd++] = firstCell - queued;
    layers[layerEnd++] = reach;
    layers[layerEnd++] = opacity;
    return (queued += count);
  };

  const queuePool = (pool: Pool, reach: number): number => {
    const { first, end, side } = pool;
    shown.add(pool);
    const firstCell = (origins.get(pool) as number) * BAND_WIDTH + first;
    return queue(firstCell, end - first, reach, side === 'player' ? viewing.shotOpacity : 100);
  };

  const queueStamps = (reach: number): number => {
    const first = stampsQueued;
    stampsQueued = stamps.count;
    return queue(first, stamps.count - first, reach, 100);
  };

  const send = ({ width, cells }: Table, origin: number, first: number, end: number, rows: number): void => {
    if (first < end) gl.pixelStorei(gl.UNPACK_ROW_LENGTH, width);
    for (let id = first, count = 0; id < end; id += count) {
      const column = id % BAND_WIDTH;
      const row = (origin + (id - column) / BAND_WIDTH) * STAMP_ROWS;
      count = Math.min(BAND_WIDTH - column, end - id);
      gl.texSubImage2D(gl.TEXTURE_2D, 0, column, row, count, rows, gl.RED_INTEGER, gl.INT, cells, id);
    }
  };

  const sendSpace = ({ table, pools }: Space, origin: number): void => {
    let first = 0;
    let end = 0;
    for (let index = 0; index < pools.length; index++) {
      const pool = pools[index];
      if (pool.end === pool.first || !shown.has(pool)) continue;
      if (end === 0 || pool.first > end + LONGEST_BRIDGE) {
        send(table, origin, first, end, DRAWN_ROWS);
        first = pool.first;
      }
      end = pool.end;
    }
    send(table, origin, first, end, DRAWN_ROWS);
  };

  const upload = (camera: Camera): void => {
    frame ^= 1;
    gl.activeTexture(gl.TEXTURE0 + Unit.Columns);
    gl.bindTexture(gl.TEXTURE_2D, textures[frame]);
    send(stamps.table, 0, 0, stamps.count, STAMP_ROWS);
    for (let index = 0, origin = 1; index < spaces.length; origin += bandsOf(spaces[index++])) {
      sendSpace(spaces[index], origin);
    }
    const uniforms = program();
    gl.uniform4fv(uniforms.view, camera.view);
    gl.uniform4iv(uniforms.layers, layers);
    stamps.count = stampsQueued = queued = layerEnd = 0;
  };

  const draw = (from: number, to: number): void => {
    program();
    gl.bindVertexArray(vertices);
    const bytesPerQuad = QUAD.length * Uint32Array.BYTES_PER_ELEMENT;
    gl.drawElements(gl.TRIANGLES, (to - from) * QUAD.length, gl.UNSIGNED_INT, from * bytesPerQuad);
  };

  return { stamps, reserve, queuePool, queueStamps, upload, draw };
};
