// How bright the scenery is, so far outside the field on each axis. The field's edges show without a line.
float dimAt(vec2 outside) {
  return (1. - .52 * clamp(outside.x / 5., 0., 1.)) * (1. - .6 * smoothstep(-30., 80., outside.y));
}
