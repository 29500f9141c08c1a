// A canyon late in the afternoon. Land is road or dry lake, a peak is a mesa, and water is a gorge with a river in it.
// The survey holds the height, the place in the rock's strata, the distance from the river and the sun's share.

const vec2 SUNWARD = vec2(-.7071);
// The length of a shadow, for each unit of height.
const float SLANT = 1.15;
// The width of one terrace, and the height of its cliff.
const float BENCH = 24.;
const float CLIFF = 20.;

// In terraces above the railway. The rock stands back from whatever is built, and falls away into the gorges.
float strataAt(vec2 point, Site site) {
  float broad = noise(point / 120.);
  float rough = noise(point / 52.) * 13. + abs(noise(point / 19.)) * 8. + abs(noise(point / 6.)) * 2.4 - 3.;
  float wild = broad * 75. + 24. + smoothstep(150., 280., abs(point.x - 180.)) * 14.;
  bool isCrowned = site.peak < site.clearing - 20.;
  float room = min(min(site.land, site.track), isCrowned ? REACH : site.clearing - 16.);
  float rock = min(smoothMax(wild, 76. - site.peak * 1.4, 12.), room * 1.3 - 3.) + rough;
  rock = mix(min(rock, BENCH * 3.), BENCH * 3., isCrowned ? smoothstep(44., 16., site.clearing - rough * .5) * smoothstep(2., 16., room) : 0.);
  return min(max(rock, 0.), site.water * (site.water > 0. ? 2. : 1.) + rough + broad * 14.) / BENCH;
}

// Each terrace is a slope of scree, a cliff and a flat top.
float heightOf(float strata) {
  float within = fract(strata);
  return (floor(strata) + smoothstep(0., .46, within) * .24 + smoothstep(.34, .66, within) * .76) * CLIFF;
}

// The distance from the river, which runs along the middle of its gorge.
float riverAt(vec2 point) {
  float gap = REACH;
  for (int index = 0; index < capsuleCount; index++) {
    vec4 ends = capsules[2 * index];
    vec2 sort = capsules[2 * index + 1].xy;
    vec2 axis = ends.zw - ends.xy;
    vec2 offset = point - ends.xy;
    if (sort.y == 1.) gap = min(gap, length(offset - axis * clamp(dot(offset, axis) / dot(axis, axis), 0., 1.)) - sort.x * .36);
  }
  return gap;
}

// 1 on a girder of a lattice, given in panels, and 0 between them.
float lattice(vec2 panel, float thickness) {
  vec2 within = abs(fract(panel) - .5);
  return smoothstep(thickness, thickness * .5, min(min(.5 - within.x, .5 - within.y) * .6, abs(within.x - within.y)));
}

// The shadow of the bridges, on ground this far below them.
float bridgeShadow(vec2 point, float depth) {
  float shadow = 0.;
  for (int index = 0; index < capsuleCount; index++) {
    if (capsules[2 * index + 1].y != 3.) continue;
    vec4 ends = capsules[2 * index];
    vec2 axis = normalize(ends.zw - ends.xy);
    mat2 frame = mat2(-axis.y, axis.x, axis.x, axis.y);
    vec2 start = (point - ends.xy) * frame;
    vec2 ray = SUNWARD * frame * SLANT;
    float climb = -start.x / ray.x;
    float along = (start.y + ray.y * climb) / distance(ends.xy, ends.zw);
    if (along < 0. || along > 1.) continue;
    float girders = climb > 0. && climb < depth ? lattice(vec2(point.y + SUNWARD.y * SLANT * climb, depth - climb) / 22., .1) : 0.;
    shadow = max(shadow, max(girders, smoothstep(9., 7.5, abs(start.x + ray.x * depth))));
  }
  return shadow;
}

vec4 survey(vec2 point) {
  Site site = siteAt(point);
  float river = riverAt(point);
  site.water -= min(river, 0.);
  float strata = strataAt(point, site);
  float height = heightOf(strata);
  river += fractal(point / 36., 3) * 7.;
  float sun = height < -2. ? 1. - bridgeShadow(point, -height) : 1.;
  for (float away = 15.; away < 50.; away += 15.) {
    vec2 there = point + SUNWARD * away;
    sun *= smoothstep(2., -2., heightOf(strataAt(there, siteAt(there))) - height - away / SLANT * .8);
  }
  float grain = fractal(point / 11., 4) * .32;
  vec3 stone = cells(point / 7.);
  grain += step(fract(strata) < .4 && strata != 0. ? .6 : .96, stone.z) * smoothstep(.3, .1, stone.x) * 1.1;
  float bare = smoothstep(-2., 5., min(site.land, site.track)) * smoothstep(0., 4., river);
  return vec4(height + grain * bare, strata, river, sun);
}

vec3 paintRock(vec2 point, Spot spot, Site site) {
  float strata = spot.survey.y;
  float patches = fractal(point / 31., 4);
  float band = noise(vec2(spot.survey.x * .42 + patches * .3, 3.5));
  vec3 cliff = mix(rgb(0x642c1e), rgb(0x9a6244), .5 + band);
  vec3 top = mix(rgb(0x5e3628), rgb(0x86553a), .3 + patches * .4 + clamp(floor(strata + .4), -1., 3.) * .24);
  vec3 rock = mix(cliff, top, smoothstep(.75, .96, spot.normal.z));
  vec3 bush = cells(point / 5.5 + 40.);
  float lush = smoothstep(15., 3., spot.survey.z) * .8 + smoothstep(0., .7, -patches) * .3;
  rock = mix(rock, rgb(0x303a20) * (1.4 - bush.x * 1.6), step(bush.z, lush) * smoothstep(.42, .28, bush.x) * smoothstep(.8, .9, spot.normal.z));
  // A road has two ruts on each side of its crown, and a dry lake has cracks.
  float ruts = smoothstep(2., .4, abs(site.land + 7.5)) * (.6 + noise(point / 8.) * .6);
  vec3 plate = cells(point / 13. + patches * .5);
  float lake = smoothstep(-13., -24., site.land + patches * 6.);
  float wear = mix(ruts, smoothstep(.09, .02, plate.y - plate.x) - plate.z * .25, lake);
  return mix(rock, rgb(0x6e5644) * (1. + patches * .16 - wear * .3), smoothstep(1., -2., site.land + noise(point / 4.) * 1.5 + patches * 2.));
}

vec4 paint(vec2 point, Spot spot) {
  Site site = siteAt(point);
  float depth = -spot.survey.x;
  float wet = smoothstep(.6, -.6, spot.survey.z);
  vec3 colour = paintRock(point, spot, site);
  float ripple = fractal(point / vec2(9., 5.) + noise(point / 30.) * 2., 2);
  vec3 water = mix(rgb(0x4a7058), rgb(0x24565c), smoothstep(0., -16., spot.survey.z)) * (1. + ripple * .13);
  colour = mix(colour, water, wet) * (1. - smoothstep(0., 110., depth) * .25);
  spot.sun = mix(spot.sun, 1., wet) * spot.survey.w;
  spot.normal = normalize(mix(spot.normal, vec3(0, 0, 1), wet));

  float across = abs(site.rail.x);
  float bridged = smoothstep(.2, .8, depth);
  // A trestle's legs splay out, the farther the deeper they go.
  float legs = lattice(vec2(point.y / 22., (across - 10.) / 11.), .12) * step(site.track, min(depth * .3, 23.)) * bridged;
  colour = mix(colour, rgb(0x8a8078) * (1. - site.track / 40.), legs);
  float bed = smoothstep(1., 0., site.track + (1. - bridged) * (noise(point / 2.) * 1.5 - 1.));
  vec3 line = mix(rgb(0x4d433e) * (1. + noise(point * .9) * .35), across > 8.4 ? rgb(0x8a8078) : rgb(0x1a1818), bridged);
  line = mix(line, mix(rgb(0x2a1d17), rgb(0x54402e), bridged), smoothstep(.32, .2, abs(fract(site.rail.y / 5.6) - .5)) * step(across, 7.8));
  line = mix(line, rgb(0x9a958e), smoothstep(.95, .35, abs(across - 4.8)));
  colour = mix(colour, line, bed);
  float built = max(bed, legs) * bridged;
  spot.sun = mix(spot.sun, site.rail.x > 0. ? .3 + .7 * bed : 1., built);
  spot.normal = mix(spot.normal, vec3(0, 0, 1), built);
  // Blue haze gathers in the shade.
  colour = lit(colour, spot, vec3(.98, .72, .38), vec3(.3, .38, .5)) + vec3(0, .012, .03) * (1. - spot.sun);
  return vec4(colour, wet * (1. - built) * .1);
}
