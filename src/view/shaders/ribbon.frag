in vec2 glow;
out mediump vec4 colour;

void main() {
  float across = abs(glow.x);
  float halo = (1. - across) * (1. - across);
  float core = smoothstep(.2, .08, across);
  colour = vec4(vec3(.1, .52, .8) * halo + vec3(.8, .55, .3) * core * min(glow.y, 1.), .25 * halo) * glow.y;
}
