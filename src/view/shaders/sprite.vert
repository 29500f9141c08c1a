// Four vertices make a sprite, and read all that they need from its entity's columns.
uniform highp isampler2D columns;
uniform highp sampler2D looks;
// For each layer: the sprite at which it ends, the step from a sprite's number to its cell's,
// how far outside the field it shows, and its opacity in hundredths.
uniform ivec4 layers[MOST_LAYERS];

out vec3 atlasPoint;
out vec2 beyondField;
out vec4 tint;
out float flash;
out float reach;

ivec2 cell;

int integer(int row) {
  return texelFetch(columns, cell + ivec2(0, row), 0).x;
}

float fraction(int row) {
  return intBitsToFloat(integer(row));
}

void main() {
  int sprite = gl_VertexID >> 2;
  ivec4 layer;
  for (int index = 0; index < MOST_LAYERS; index++) {
    layer = layers[index];
    if (sprite < layer.x) break;
  }
  cell = ivec2((sprite + layer.y) % BAND_WIDTH, (sprite + layer.y) / BAND_WIDTH * BAND_ROWS);
  int serial = integer(0);
  int ticks = integer(8);
  if (serial == 0 || ticks < 0) {
    gl_Position = vec4(2, 2, 2, 1);
    return;
  }
  int look = integer(5);
  vec4 tile = texelFetch(looks, ivec2(0, look), 0);
  vec4 bounds = texelFetch(looks, ivec2(1, look), 0);
  // Page, frames, period, spin.
  vec4 film = texelFetch(looks, ivec2(2, look), 0);
  // Is upright, growth, fades from, pop.
  vec4 life = texelFetch(looks, ivec2(3, look), 0);

  float age = max(float(ticks) - lag, 0.);
  int span = integer(9);
  float spent = span > 0 ? min(age / float(span), .999) : 0.;
  float left = 1. - spent;
  float scale = fraction(6) * mix(1., life.y, 1. - left * left * left) * mix(life.w, 1., smoothstep(0., 6., age));
  float angle = fraction(7) * (1. - life.x) + film.w * age * float((serial & 1) * 2 - 1);
  float frame = floor(film.y * (film.z > 0. ? fract(age / film.z + float(serial & 7) * .375) : spent));

  vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1 & 1);
  vec2 local = (bounds.xy + corner * bounds.zw) * scale;
  tint = vec4(min(left / max(1. - life.z, .001), 1.) * float(layer.w) / 100.);
  flash = 0.;
  reach = float(layer.z);
  if (cell.y == 0) {
    // Only stamps have a style. A bank narrows it, and tips one wing toward the sun.
    float bank = fraction(10);
    float side = bank * (corner.x * 2. - 1.);
    local *= vec2(1. - .3 * abs(bank), fraction(11) * (1. - .07 * side));
    tint *= fraction(12);
    flash = max(fraction(13), 0.);
    tint.rgb *= (1. - .3 * side) * (1. + min(fraction(13), 0.));
  }
  vec2 down = vec2(sin(angle), cos(angle));
  vec2 point = vec2(fraction(1), fraction(2)) - vec2(fraction(3), fraction(4)) * lag;
  point += local.x * vec2(down.y, -down.x) + local.y * down;

  atlasPoint = vec3(tile.xy + (corner + vec2(frame, 0)) * tile.zw, film.x);
  beyondField = point - field;
  gl_Position = vec4(point * camera.xy + camera.zw, 0, 1);
}
