// Inside a thunderhead. A peak is a tower of cloud, a track is a whirl, and water is a hole down to the sea.
// The survey holds the height, how exposed a billow is, the cloud's cover, and the distance inland.

// Heaped domes about one apart, from 0 in the creases to about 1.
float billows(vec2 point) {
  float sum = 0.;
  for (int index = 0; index < 9; index++) {
    vec2 cell = floor(point) + vec2(index % 3, index / 3) - 1.;
    vec2 lot = hash(cell);
    vec2 offset = point - cell - lot;
    sum += exp(14. * (fract(lot.x * 37.) * .3 - dot(offset, offset) * 1.15));
  }
  return log(sum) / 14. + .7;
}

vec4 survey(vec2 point) {
  Site site = siteAt(point);
  // A whirl's track has no length, so its rail is the way from its middle, turned by an eighth.
  vec2 spoke = vec2(site.rail.y - site.rail.x, site.rail.x + site.rail.y) * .7071;
  float twist = smoothstep(REACH, -190., site.track) * 1.5;
  vec2 wound = point - spoke + mat2(cos(twist), sin(twist), -sin(twist), cos(twist)) * spoke;
  vec2 wisp = vec2(fractal(wound / 17., 4), fractal(wound / 17. + 40., 4));
  wound += wisp * 2.6;

  float mass = noise(wound / 210.) * .9 + smoothstep(REACH, -40., site.peak) * .6;
  float large = billows(wound / 96.);
  float medium = billows(wound / 38. + large * .3);
  float small = billows(wound / 15. + medium * .3);
  float height = mass * 60. + large * 46. + medium * 17. + small * 5.;
  float rim = site.water + (large - .7) * 40. + (medium - .7) * 22. + small * 6.;
  float cover = smoothstep(-26., 14., rim + wisp.x * 8.);
  height = mix(height, 20. + height * .4 + min(rim, 70.) * .7, smoothstep(REACH, 30., site.water));

  float inland = fractal(point / 24., 4) * 11. - site.land;
  float below = inland > 0. ? min(inland, 14.) * (.3 + ridges(point / 26., 4) * smoothstep(24., 50., site.clearing))
    : noise(point * vec2(.07, .3) + wisp) * .3;
  return vec4(mix(below, height, cover * cover), large * .3 + medium * .42 + small * .28, cover, inland);
}

vec3 paintSea(vec2 point, Spot spot, float glint) {
  float inland = spot.survey.w;
  if (inland > 0.) return lit(rgb(0x3c4446), spot, vec3(.9, 1, 1.1), vec3(.3, .38, .5));
  float surf = smoothstep(-6., 0., inland) * (.5 + noise(point / 2.4) * .7);
  return rgb(0x0a1c30) + rgb(0x5c7488) * (glint + surf * .8);
}

vec4 paint(vec2 point, Spot spot) {
  float height = spot.survey.x;
  float exposed = spot.survey.y;
  float cover = spot.survey.z;
  float loft = smoothstep(0., 105., height);
  // Light soaks through cloud, so it wraps far round each billow and no shadow is black.
  float moon = smoothstep(-.25, 1., dot(spot.normal, SUN)) * mix(.45, 1., spot.sun);
  vec3 tint = mix(rgb(0x4e5c70), rgb(0x4e665e), smoothstep(-.35, .35, noise(point / 260. + 9.)));
  vec3 cloud = tint * (.2 + exposed * .42) + rgb(0x6a7880) * moon * moon * loft * .55;
  cloud = mix(rgb(0x060b12), cloud, .12 + .88 * smoothstep(-.05, .6, loft));
  // Far lightning smoulders in the creases.
  float charge = smoothstep(.1, .6, noise(point / 130. + 70.)) * smoothstep(.85, .35, exposed) * smoothstep(.8, .2, loft);
  cloud += rgb(0x3c6654) * charge * .7;

  float glint = smoothstep(.02, .11, dot(spot.normal.xy, SUN.xy)) * smoothstep(-90., -10., spot.survey.w) * .6;
  vec3 colour = cover < 1. ? mix(paintSea(point, spot, glint), cloud, cover) : cloud;
  return vec4(colour, spot.survey.w > 0. ? 0. : glint * (1. - cover) * .5);
}
