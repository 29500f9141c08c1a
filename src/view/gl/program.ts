import { Unit } from './texture';

export type Gl = WebGL2RenderingContext;

const PRELUDE = '#version 300 es\nprecision highp float;precision highp int;\n';

export type Uniforms = Readonly<Record<string, WebGLUniformLocation | null>>;

export interface Program {
  /** Makes itself the current program. */
  (): Uniforms;
  /** Has the driver finish it now, without waiting. Some put off the work until a program is first used. */
  readonly finish: () => void;
}

/** Starts the driver compiling. Nothing waits for it until the program is first used. */
export const compile = (gl: Gl, vertexSource: string, fragmentSource: string): Program => {
  const handle = gl.createProgram();
  const shaders = [vertexSource, fragmentSource].flatMap((source, index) => {
    const shader = gl.createShader(index === 0 ? gl.VERTEX_SHADER : gl.FRAGMENT_SHADER);
    // There is none while the context is lost, and all is compiled again once it returns.
    if (!shader) return [];
    gl.shaderSource(shader, PRELUDE + source);
    gl.compileShader(shader);
    gl.attachShader(handle, shader);
    return shader;
  });
  gl.linkProgram(handle);

  const findUniforms = (): Uniforms => {
    if (!gl.getProgramParameter(handle, gl.LINK_STATUS) && !gl.isContextLost()) {
      throw new Error([gl.getProgramInfoLog(handle), ...shaders.map((shader) => gl.getShaderInfoLog(shader))].join(''));
    }
    gl.useProgram(handle);
    const names = Array.from(
      { length: gl.getProgramParameter(handle, gl.ACTIVE_UNIFORMS) as number },
      (_, index) => gl.getActiveUniform(handle, index)?.name.replace('[0]', '') ?? '',
    );
    const found = Object.fromEntries(names.map((name) => [name, gl.getUniformLocation(handle, name)]));
    for (const [name, unit] of Object.entries(Unit)) gl.uniform1i(found[name.toLowerCase()] ?? null, unit);
    return found;
  };

  let uniforms: Uniforms | undefined;
  const use = (): Uniforms => {
    uniforms ??= findUniforms();
    gl.useProgram(handle);
    return uniforms;
  };
  return Object.assign(use, { finish: () => gl.validateProgram(handle) });
};
