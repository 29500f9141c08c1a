/** Owns the canvas and all that lives on the GPU, and builds it again when a lost context returns. */
import type { Point } from '../core/path';
import { createAtlas, type Atlas } from './atlas';
import { createCamera, LAG, regrade, type Camera } from './camera';
import type { Effects } from './effects/effects';
import type { Gl } from './gl/program';
import { createGround, type Ground } from './ground/ground';
import type { Layout, Size } from './layout';
import { createRibbons, type Ribbons } from './ribbons';
import { createSprites, type Sprites } from './sprites';
import { PLAIN_VIEWING, type Viewing } from './viewing';

/** Replaced whole when the context returns, so a scene keeps none of it from frame to frame. */
export interface Brushes {
  readonly atlas: Atlas;
  readonly ground: Ground;
  readonly sprites: Sprites;
  readonly ribbons: Ribbons;
}

/** Something to show. It reads a world and never writes to it. */
export interface Scene {
  readonly field: Size;
  readonly effects: Effects;
  /** Input that the simulation has yet to take, in units. The first player is drawn this far ahead. */
  readonly lead: Point;
  /** Moves the effects on by a tick, and starts those of the world's events if it has just stepped. */
  readonly tick: (hasStepped: boolean) => void;
  /** Forgets the effects, after the world has jumped to another time. */
  readonly cut: () => void;
  /** Loads what it will draw. Called before its first frame, and whenever the brushes or the camera are new. */
  readonly prepare: (brushes: Brushes, camera: Camera) => void;
  /** `lag` is how far the frame is behind the newest tick, from 0 to 1. */
  readonly draw: (brushes: Brushes, camera: Camera, lag: number) => void;
}

export interface Renderer {
  /** Others may order art from it too, under ticket 0, which the atlas never uses. */
  readonly baker: Worker;
  readonly resize: (layout: Layout) => void;
  readonly setViewing: (viewing: Viewing) => void;
  /** Draws at this share of the full resolution, along each side. The art is not baked again. */
  readonly setSharpness: (share: number) => void;
  readonly draw: (scene: Scene, lag: number) => void;
  /** Whether the context is there, and all the art that the last scene asked for. */
  readonly isReady: () => boolean;
  readonly isLost: () => boolean;
}

export interface RendererHooks {
  /** The picture on the canvas is out of date, though nothing has moved. */
  readonly onStale: () => void;
  readonly onLost: () => void;
}

const createBrushes = (gl: Gl, baker: Worker, viewing: Viewing, onArrival: () => void): Brushes => {
  // Asking for it lets the driver compile on threads of its own.
  gl.getExtension('KHR_parallel_shader_compile');
  // Colours are premultiplied, so one blend both covers and adds light.
  gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
  return {
    atlas: createAtlas(gl, baker, onArrival),
    ground: createGround(gl),
    sprites: createSprites(gl, viewing),
    ribbons: createRibbons(gl),
  };
};

/** Null where there is no WebGL2. */
export const createRenderer = (canvas: HTMLCanvasElement, { onStale, onLost }: RendererHooks): Renderer | null => {
  const gl = canvas.getContext('webgl2', { alpha: false, antialias: false, depth: false });
  if (!gl) return null;
  // It stays for the life of the page: once another tab has updated the game, its script cannot be fetched again.
  const baker = new Worker(new URL('./art/worker.ts', import.meta.url), { type: 'module' });
  baker.onerror = ({ message }) => {
    throw new Error(`The art could not be made: ${message ?? 'its script did not load'}.`);
  };
  const viewing = { ...PLAIN_VIEWING };
  let brushes = createBrushes(gl, baker, viewing, onStale);
  let sharpness = 1;
  let camera: Camera | null = null;
  let prepared: Scene | null = null;
  let isLost = false;

  canvas.addEventListener('webglcontextlost', (event) => {
    // Without this the browser never gives the context back.
    event.preventDefault();
    isLost = true;
    onLost();
  });
  canvas.addEventListener('webglcontextrestored', () => {
    brushes = createBrushes(gl, baker, viewing, onStale);
    prepared = null;
    isLost = false;
    onStale();
  });

  const sizeCanvas = ({ width, height, density }: Camera): void => {
    const columns = Math.round(width * density * sharpness);
    const rows = Math.round(height * density * sharpness);
    // Setting a size waits for the GPU, even if it is the same one.
    if (columns === canvas.width && rows === canvas.height) return;
    Object.assign(canvas, { width: columns, height: rows });
    gl.viewport(0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight);
  };

  const setSharpness = (share: number): void => {
    sharpness = share;
    if (camera) sizeCanvas(camera);
  };

  const setViewing = (next: Viewing): void => {
    Object.assign(viewing, next);
    if (camera) regrade(camera);
  };

  const resize = (layout: Layout): void => {
    if (JSON.stringify(layout) === JSON.stringify(camera?.layout)) return;
    camera = createCamera(layout, viewing);
    sizeCanvas(camera);
    prepared = null;
    onStale();
  };

  const draw = (scene: Scene, lag: number): void => {
    if (!camera || isLost) return;
    if (scene !== prepared) {
      gl.viewport(0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight);
      scene.prepare(brushes, camera);
      prepared = scene;
    }
    scene.effects.hasFlashes = viewing.flashes;
    camera.view[LAG] = lag;
    scene.draw(brushes, camera, lag);
  };

  return {
    baker,
    resize,
    setViewing,
    setSharpness,
    draw,
    isLost: () => isLost,
    isReady: () => !isLost && prepared !== null && brushes.atlas.isComplete(),
  };
};
