// The ball games' court: a lit deck on the sea at night. The first capsule runs from corner to corner of it.
// The survey holds the height, the distance outside the court, and the place along and across it from its centre.

const float RAIL = 9.;

vec4 survey(vec2 point) {
  vec2 size = capsules[0].zw / 2.;
  vec2 place = point - size;
  // The first player's end is at the left or the bottom, where the place along is negative.
  vec2 court = size.x > size.y ? place : vec2(-place.y, place.x);
  vec2 beyond = abs(place) - size;
  float outside = max(max(beyond.x, beyond.y), (beyond.x + beyond.y) * .62);
  float swell = fractal(point * vec2(.04, .1) + noise(point / 60.) * 2., 3) * .4;
  float rail = smoothstep(0., 2., outside) * smoothstep(RAIL, RAIL - 2., outside) * 2.5;
  return vec4(outside < RAIL ? 5. + rail : outside < RAIL + 14. ? 3. : swell, outside, court);
}

float line(float away, float width) {
  return smoothstep(width + strip.z, width - strip.z, abs(away));
}

vec4 paint(vec2 point, Spot spot) {
  float outside = spot.survey.y;
  vec2 court = spot.survey.zw;
  vec2 size = vec2(max(capsules[0].z, capsules[0].w), min(capsules[0].z, capsules[0].w)) / 2.;
  vec3 team = mix(rgb(0x35c2ff), rgb(0xff7d1f), smoothstep(-6., 6., court.x));
  vec3 moon = vec3(.75, .85, 1.);
  vec3 sky = vec3(.4, .5, .66);
  if (outside > RAIL + 14.) {
    float glint = smoothstep(.02, .12, dot(spot.normal.xy, SUN.xy));
    vec3 sea = lit(rgb(0x12385c), spot, moon, sky) + rgb(0x30506c) * glint * .5;
    return vec4(sea + team * exp((RAIL - outside) / 34.) * (.2 + glint * .5), .1 + glint * .3);
  }
  if (outside > 0.) {
    vec2 bay = abs(fract(court / 20.) - .5) * 20.;
    float lamp = line(outside - RAIL - 7., 1.3) * line(abs(court.y) - size.y > abs(court.x) - size.x ? bay.x : bay.y, 2.6);
    vec3 steel = outside < RAIL ? rgb(0x46505e) : rgb(0x222832) * (1. - line(min(bay.x, bay.y) - 5., .4) * .5);
    return vec4(lit(steel, spot, moon, sky) + team * (lamp * .45 + exp(-outside / 1.6)), 0);
  }

  // Hexagonal plates, each a slightly different blue.
  vec2 pitch = vec2(1, 1.732) * 25.;
  vec2 even = mod(court, pitch) - pitch / 2.;
  vec2 odd = mod(court + pitch / 2., pitch) - pitch / 2.;
  vec2 within = length(even) < length(odd) ? even : odd;
  float joint = 12.5 - max(abs(within.x), dot(abs(within), vec2(.5, .866)));
  vec3 plate = rgb(0x152942) * (.82 + hash(court - within + .3).x * .3 + noise(point / 70.) * .14 - (within.x + within.y) * .004);
  vec3 deck = lit(plate * (1. - line(joint, .55) * .55), spot, moon, sky);

  float radius = size.y * .36;
  float fromWall = size.y - abs(court.y);
  float fromGoal = size.x - abs(court.x);
  float marks = max(line(length(court) - radius, .6), line(court.x, .6) * step(radius, abs(court.y)));
  marks = max(marks, line(length(vec2(fromGoal + size.y * .3, court.y)) - size.y * .8, .6));
  float wash = exp(-fromGoal / 30.) * .3 + exp(-fromWall / 7.) * .24;
  float neon = line(fromWall, 1.2) + line(fromGoal, 2.) * step(.3, fract(court.y / 10. + .15));
  return vec4(deck + team * (marks * .4 + wash + line(joint, .55) * exp(-fromGoal / 70.) * .3 + neon), 0);
}
