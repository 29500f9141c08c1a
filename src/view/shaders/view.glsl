// What all shaders know of a frame. It is one array, since every call to WebGL has a price.
uniform vec4 view[3];
// Clip space is `point * xy + zw`.
#define camera view[0]
// Half of the field's width and height.
#define field view[1].xy
// How far the frame is behind the newest tick, from 0 to 1.
#define lag view[1].z
// The scenery's saturation and brightness, and 1 if things may flash.
#define viewing view[2]

// Scenery as it is shown, so far outside the field on each axis. The field's edges show without a line.
vec3 dimmed(vec3 colour, vec2 outside) {
  float light = (1. - .52 * clamp(outside.x / 5., 0., 1.)) * (1. - .6 * smoothstep(-30., 80., outside.y));
  return mix(vec3(dot(colour, vec3(.3, .55, .15))), colour, viewing.x) * viewing.y * light;
}
