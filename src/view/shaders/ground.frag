uniform mediump sampler2D ring;
// A ring of the same size, which shows through the first.
uniform mediump sampler2D backdrop;
uniform vec4 overflight[3];
// A field point is at `point * xy + zw` in the ring.
#define toRing overflight[0]
// The haze's colour, and how much it hides.
#define haze overflight[1]
// The shimmer's phase, the distance flown, and how far the backdrop has moved.
#define clock overflight[2]

in vec2 share;
out mediump vec4 colour;

void main() {
  vec2 point = (share * 2. - 1. - camera.zw) / camera.xy;
  mediump vec4 ground = textureLod(ring, point * toRing.xy + toRing.zw, 0.);
#ifdef HAS_BACKDROP
  ground.rgb += ground.a * textureLod(backdrop, (point - vec2(0, clock.z)) * toRing.xy + vec2(toRing.z, 0), 0.).rgb;
#else
  // Triangle waves, one bending the other: a sine for every pixel would cost more than the rest.
  float bend = abs(fract((point.x + (point.y - clock.y) * .4) / 71. + clock.x) - .5);
  float wave = abs(fract((point.y - clock.y) / 23. + bend * 1.5 - clock.x * 2.) - .5) * 4. - 1.;
  ground.rgb *= 1. + ground.a * wave * viewing.z;
#endif
  colour = vec4(dimmed(mix(ground.rgb, haze.rgb, haze.a), abs(point - field) - field), 1);
}
