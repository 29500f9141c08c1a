import type { Gl } from './program';

/** Each texture keeps a unit to itself, so a frame binds almost nothing. A shader's sampler has its unit's name. */
export const Unit = { Atlas: 0, Looks: 1, Columns: 2, Ring: 3, Surveyed: 4, Backdrop: 5 } as const;
export type Unit = (typeof Unit)[keyof typeof Unit];

export interface TexturePlan {
  readonly unit: Unit;
  readonly format: GLenum;
  readonly filter: GLenum;
  readonly width: number;
  readonly height: number;
  /** Makes it an array of this many pages. */
  readonly pages?: number;
}

/** Leaves it bound to its unit, and that unit active. It repeats from bottom to top. */
export const createTexture = (gl: Gl, { unit, format, filter, width, height, pages }: TexturePlan): WebGLTexture => {
  const target = pages ? gl.TEXTURE_2D_ARRAY : gl.TEXTURE_2D;
  const texture = gl.createTexture();
  gl.activeTexture(gl.TEXTURE0 + unit);
  gl.bindTexture(target, texture);
  if (pages) gl.texStorage3D(target, 1, format, width, height, pages);
  else gl.texStorage2D(target, 1, format, width, height);
  gl.texParameteri(target, gl.TEXTURE_MIN_FILTER, filter);
  gl.texParameteri(target, gl.TEXTURE_MAG_FILTER, filter);
  gl.texParameteri(target, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE);
  return texture;
};

export interface Target {
  readonly texture: WebGLTexture;
  readonly framebuffer: WebGLFramebuffer;
}

/** A texture that can be drawn into. Leaves its framebuffer bound. */
export const createTarget = (gl: Gl, plan: TexturePlan): Target => {
  const texture = createTexture(gl, plan);
  const framebuffer = gl.createFramebuffer();
  gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer);
  gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, texture, 0);
  return { texture, framebuffer };
};

export const deleteTarget = (gl: Gl, { texture, framebuffer }: Target): void => {
  gl.deleteFramebuffer(framebuffer);
  gl.deleteTexture(texture);
};
