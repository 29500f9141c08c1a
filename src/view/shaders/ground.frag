uniform mediump sampler2D ring;
uniform vec4 camera;
uniform vec2 field;
// A field point is at `point * xy + zw` in the ring.
uniform vec4 toRing;
// The haze's colour, and how much it hides.
uniform vec4 haze;
// The shimmer's phase, and the distance flown.
uniform vec2 clock;
// A ring of the same size, and how far it has moved.
uniform mediump sampler2D backdrop;
uniform float fallen;

in vec2 share;
out mediump vec4 colour;

void main() {
  vec2 point = (share * 2. - 1. - camera.zw) / camera.xy;
  mediump vec4 ground = textureLod(ring, point * toRing.xy + toRing.zw, 0.);
#ifdef HAS_BACKDROP
  ground.rgb += ground.a * textureLod(backdrop, (point - vec2(0, fallen)) * toRing.xy + vec2(toRing.z, 0), 0.).rgb;
#else
  // Triangle waves, one bending the other: a sine for every pixel would cost more than the rest.
  float bend = abs(fract((point.x + (point.y - clock.y) * .4) / 71. + clock.x) - .5);
  float wave = abs(fract((point.y - clock.y) / 23. + bend * 1.5 - clock.x * 2.) - .5) * 4. - 1.;
  ground.rgb *= 1. + ground.a * wave * viewing.z;
#endif
  colour = vec4(dimmed(mix(ground.rgb, haze.rgb, haze.a), abs(point - field) - field), 1);
}
