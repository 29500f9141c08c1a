// The scenery's saturation and brightness, and 1 if things may flash.
uniform vec3 viewing;

// Scenery as it is shown, so far outside the field on each axis. The field's edges show without a line.
vec3 dimmed(vec3 colour, vec2 outside) {
  float light = (1. - .52 * clamp(outside.x / 5., 0., 1.)) * (1. - .6 * smoothstep(-30., 80., outside.y));
  return mix(vec3(dot(colour, vec3(.3, .55, .15))), colour, viewing.x) * viewing.y * light;
}
