uniform highp usampler2D surveyed;
// From a pixel of the ring to the same pixel of the survey.
uniform ivec2 toSurvey;
out vec4 colour;

vec4 surveyAt(ivec2 pixel) {
  return uintBitsToFloat(texelFetch(surveyed, pixel, 0));
}

void main() {
  ivec2 pixel = ivec2(gl_FragCoord.xy) + toSurvey;
  vec4 here = surveyAt(pixel);
  vec2 fall = vec2(
    surveyAt(pixel - ivec2(1, 0)).x - surveyAt(pixel + ivec2(1, 0)).x,
    surveyAt(pixel - ivec2(0, 1)).x - surveyAt(pixel + ivec2(0, 1)).x
  );
  float sun = 1.;
  for (int steps = 1; steps < APRON; steps += 1 + steps / 3) {
    float away = float(steps) * strip.z * 1.414;
    float rise = (surveyAt(pixel - steps).x - here.x) / away;
    // Shadows fade before the apron ends, so that none is cut off.
    sun = min(sun, 1. - smoothstep(.4, .85, rise) * min(2. - 2. * float(steps) / float(APRON), 1.));
  }
  colour = paint(strip.xy + (vec2(pixel) + .5) * strip.z, Spot(here, normalize(vec3(fall, 2. * strip.z)), sun));
}
