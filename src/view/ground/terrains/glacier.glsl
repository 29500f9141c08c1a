// Ice in polar twilight. Land is glacier or iceberg, a peak is bare rock, water is an open lead, and all else is pack ice.
// The survey holds the height and the distance inland. Then, at sea: the distance inside a floe, and that floe's shade.
// On land: how deep in a crevasse it is, and the rock's share or, if negative, the moraine's.

// How far inside its floe a point is, among floes of one size, and a number for that floe. They shrink as `thaw` rises.
vec2 floe(vec2 point, float size, float thaw) {
  vec3 cell = cells(point / size);
  float edge = smoothMin((cell.y - cell.x) * .5, .7 - cell.x, .05);
  return vec2((edge - thaw * (.05 + cell.z * cell.z * cell.z * .6)) * size - .4, fract(cell.z * 7.));
}

vec4 surveySea(vec2 point, vec2 warp, Site site, float inland) {
  float fast = smoothstep(110., 70., site.clearing);
  // Leads also open by themselves, and around every berg.
  float lead = min(min(site.water - 6., 12. - inland), 90. + noise(point / vec2(190, 300) + 3.) * 170. + fast * 90.);
  lead += warp.x * 15. + noise(point / 120.) * 22.;
  float thaw = (.12 + smoothstep(-.35, .6, noise(point / 230.)) * .9) * (1. - fast);
  float open = smoothstep(44., -16., lead);
  vec2 broken = point + warp * 6. + noise(point / 6.) * 1.1;
  vec2 ice = floe(broken * vec2(1, .8) + noise(point / 150.) * 34., 96., thaw + open * open * 2.);
  ice.x = min(ice.x, min(min(lead, site.water), -inland - 12.));
  // Smaller floes fill the gaps between larger ones, down to brash.
  for (float size = 31.; size > 3.; size /= 2.8) {
    vec2 finer = floe(FINER * broken * .5, size, .25 + thaw * 1.5 + open * open * (2.6 + size * .1));
    finer.x -= smoothstep(10., -30., lead) * 1.6 + thaw * .3;
    finer.x = min(finer.x, -ice.x - 1.3);
    if (finer.x > ice.x) ice = vec2(finer.x, finer.y * .6 + size / 80. - .2);
  }
  float ridge = smoothstep(.06, 0., abs(noise(point / 90. + warp * .2))) * (.9 + noise(point / 2.6));
  float drift = fractal(point * mat2(.03, .1, .02, -.13) + warp * .5, 4) * .5;
  // Floes jostle, which heaps up their rims.
  float rim = smoothstep(3.4, 1., ice.x) * (.5 + noise(point / 3.) * .5);
  return vec4(smoothstep(0., 1.2, ice.x) * (1.2 + rim + (drift + ridge * 1.1) * smoothstep(1., 6., ice.x)), inland, ice);
}

// Across the glacier's flow: what is carried down it keeps the same value.
float streamAt(vec2 point) {
  return point.x + noise(point / vec2(460, 340)) * 90.;
}

vec4 survey(vec2 point) {
  vec2 warp = vec2(fractal(point / 70., 2), fractal(point / 70. + 31., 2));
  Site site = siteAt(point);
  vec3 block = cells(point / vec2(30, 19) + warp * .5 + noise(point / 6.) * .05);
  float inland = -site.land + warp.x * 14. + (block.z - .5) * 10.;
  if (inland < 0.) return surveySea(point, warp, site, inland);

  float open = smoothstep(30., 80., site.clearing);
  // Beyond the field, ranges rise by themselves.
  float wild = noise(point / 200.) * 90. + abs(point.x - 180.) * .5 - 150.;
  float peak = min(max(-site.peak, wild) + fractal(point / 46., 3) * 14., inland - 90.);
  float rock = smoothstep(-34., 52., peak) * open;
  float crags = ridges(point / 84., 5);

  float stream = streamAt(point) + warp.x * 3. + noise(point / 6.) * .8;
  float bands = noise(vec2(stream / 78., point.y / 1700.)) + fractal(vec2(stream / 7., point.y / 260.), 3) * .3;
  float moraine = smoothstep(.1, .8, bands) * (.8 + noise(vec2(stream / 5., point.y / 70.)) * .3) * smoothstep(60., 110., -site.land) * smoothstep(-14., -44., peak);
  float strain = .2 + noise(point / vec2(130, 190) + 9.) * .7 + smoothstep(220., 60., inland) * .4;
  strain -= 1. - open * smoothstep(-4., 24., site.track) + moraine * .4 + rock * 2. + smoothstep(60., 40., inland) * .3;
  // Crevasses open across the flow, and are bowed by it.
  float along = point.y + sin(stream / 52.) * 24. + warp.y * 6. + noise(point / 5.) * .8;
  float folds = sin(along / 2.3 + noise(vec2(stream / 44., along / 21.)) * 6.) * .36 + noise(vec2(stream / 36., along / 11.)) * .42;
  float crevasse = smoothstep(0., .4, folds - .66 + min(strain, .5));
  crevasse = max(crevasse, smoothstep(.1, 0., block.y - block.x) * smoothstep(26., 0., inland) * .6);
  // Meltwater pools where the ice lies slack.
  float lake = noise(point / vec2(110, 150) + 17.) + fractal(point / 22., 3) * .07 - max(strain, 0.) - moraine * .3 - rock;
  lake = smoothstep(.42, .85, lake * open * smoothstep(10., 50., site.track) * smoothstep(90., 140., inland));
  crevasse = max(crevasse, smoothstep(0., .015, lake) * .3 + lake * .7);

  float height = 12. + warp.y * 4. + fractal(vec2(stream / 12., point.y / 40.), 4) * .5 - crevasse * 4. + folds * max(strain, 0.) * 1.6;
  // The edge breaks up into towers.
  height += smoothstep(50., 10., inland) * min(block.y - block.x, .5) * (4. + block.z * 12.);
  height += moraine * (2. + noise(point / 1.9) * .8) + rock * rock * (16. + crags * 44.);
  height -= smoothstep(3., 1.5, abs(abs(site.rail.x + warp.x * 2.) - 10.)) * (.6 + sin(site.rail.y * 2.) * .15) * smoothstep(9., 4., site.track);
  return vec4(height * smoothstep(0., 4., inland), inland, crevasse, rock * (.35 + crags) - moraine);
}

// Curtains of green light, which lie on the snow and are mirrored in the water.
float aurora(vec2 point) {
  float fold = noise(point / vec2(380, 300) + 4.) + noise(point / 90.) * .1;
  return smoothstep(.3, 0., abs(fold - .1)) * (.75 + .25 * noise(point / vec2(9, 130))) * smoothstep(-.5, .3, noise(point / 520.));
}

vec4 paint(vec2 point, Spot spot) {
  float glow = aurora(point);
  float patches = fractal(point / 24., 4);
  vec3 sunlight = vec3(.84, .82, .76);
  vec3 skylight = vec3(.2, .34, .5) + vec3(-.07, .19, -.05) * glow;
  vec3 snow = rgb(0x5c7084);

  if (spot.survey.y < 0.) {
    float inside = spot.survey.z;
    float ripple = noise(point * vec2(.09, .4) + patches);
    vec3 sea = rgb(0x05101e) * (1. + ripple * .25) + rgb(0x04402c) * glow * (.7 + ripple * .5);
    // Ice shows under the water around each floe, and at the foot of a cliff.
    sea += rgb(0x031a24) * (smoothstep(-3., 0., inside) * .7 + smoothstep(-18., 0., spot.survey.y) * 1.6);
    vec3 ice = mix(rgb(0x3a5870), snow * 1.1, smoothstep(-.2, .8, spot.survey.w + patches * .3));
    float cover = smoothstep(-.2, .4, inside);
    return vec4(mix(sea * mix(.6, 1., spot.sun), lit(ice, spot, sunlight, skylight), cover), (1. - cover) * .08 + glow * .03);
  }

  float rock = spot.survey.w;
  float scoured = smoothstep(20., 70., spot.survey.y) * smoothstep(-.2, .6, fractal(vec2(streamAt(point) / 40., point.y / 200.) + 5., 4) + patches * .4 - max(rock, 0.) * 4.);
  vec3 land = mix(snow * .94, rgb(0x2e4c62), scoured);
  float grit = noise(point / 1.4);
  land = mix(land, rgb(0x302e30) * (1. + grit * .5), smoothstep(.1, 1., -rock + patches * .22 + grit * .16) * .85);
  // Snow lies in the gullies, and slides off what is steep.
  land = mix(land, rgb(0x33343a) * (1. + patches * .3 + grit * .2), smoothstep(.33, .39, min(rock, .75) * (1.25 - spot.normal.z) + patches * .07));
  // A cliff is bare blue ice, and light seeps through it even in shadow.
  float cliff = smoothstep(70., 10., spot.survey.y);
  land = lit(land * (1. + cliff * .3), spot, sunlight, skylight) + rgb(0x083246) * cliff * (1. - spot.normal.z * spot.sun);
  land = mix(land, mix(rgb(0x144a62), rgb(0x05162c), spot.survey.z), smoothstep(0., .45, spot.survey.z));
  return vec4(land, glow * .03);
}
