// Inside a thunderhead. A peak is a tower of cloud, a track is a whirl, and water is a hole down to the sea.
// Cloud is too soft for a height field, so it is painted as decks, from the highest down, each shading the next.
// The survey is of the sea alone: its height, and the distance inland.

const int DECKS = 4;
const vec3 MURK = vec3(.04, .07, .1);

// Heaped domes about one apart: how far they face the moon, and their height, from 0 in the creases to about 1.
vec2 billows(vec2 point) {
  vec2 sum = vec2(0);
  for (int index = 0; index < 9; index++) {
    vec2 cell = floor(point) + vec2(index % 3, index / 3) - 1.;
    vec2 lot = hash(cell);
    vec2 offset = point - cell - lot;
    sum += vec2(dot(offset, SUN.xy), 1) * exp(fract(lot.x * 37.) * 3. - dot(offset, offset) * 8.);
  }
  return vec2(sum.x / sum.y * 2., log(sum.y) / 8. + .62);
}

vec4 survey(vec2 point) {
  Site site = siteAt(point);
  if (site.water > 60.) return vec4(0, -REACH, 0, 0);
  float inland = fractal(point / 24., 4) * 11. - site.land;
  float crags = ridges(point / 26., 4) * smoothstep(24., 50., site.clearing);
  float swell = fractal(point * vec2(.06, .22) + noise(point / 30.), 2) * .3;
  return vec4(inland > 0. ? min(inland, 14.) * (.3 + crags) : swell, inland, 0, 0);
}

// `moon` is how near the point is to the moon's reflection, from 0 to 1.
vec4 paintSea(vec2 point, Spot spot, float moon) {
  float inland = spot.survey.y;
  if (inland > 0.) return vec4(lit(rgb(0x38423e) * (1. + noise(point / 4.) * .4), spot, vec3(.9, 1, 1.1), vec3(.3, .38, .5)), 0);
  float glint = smoothstep(0., .12, dot(spot.normal.xy, SUN.xy)) * (.3 + moon * 2.2);
  float surf = smoothstep(-6., 0., inland) * (.5 + noise(point / 2.4) * .7);
  return vec4(rgb(0x0a1828) + rgb(0x5c7488) * (glint * .7 + surf * .8 + moon * .5), min(glint, 1.) * .4);
}

vec4 paint(vec2 point, Spot spot) {
  Site site = siteAt(point);
  // A whirl's track has no length, so its rail is the way from its middle, turned by an eighth.
  vec2 spoke = vec2(site.rail.y - site.rail.x, site.rail.x + site.rail.y) * .7071;
  float twist = smoothstep(REACH, -230., site.track) * 1.3;
  vec2 wound = point - spoke + mat2(cos(twist), sin(twist), -sin(twist), cos(twist)) * spoke;
  vec2 wisp = vec2(fractal(wound / 19., 4), fractal(wound / 19. + 40., 3));
  vec2 fine = billows((wound + wisp * 3.) / 10.);
  float swell = noise(wound / 240.) * .5 + smoothstep(REACH, -40., site.peak) * .7;
  float green = smoothstep(-.4, .4, noise(point / 270. + 9.));
  float charge = smoothstep(.05, .6, noise(point / 120. + 70.));

  vec3 colour = vec3(0);
  float clear = 1.;
  float light = 1.;
  for (int deck = 0; deck < DECKS && clear > .01; deck++) {
    float depth = float(deck) / float(DECKS - 1);
    // Lower decks are farther away, so their billows are smaller.
    vec2 here = (wound + wisp * 4.) * (1. + depth * .7) + depth * 900.;
    vec2 large = billows(here / 84.);
    vec2 small = billows(here / 29. + large.x * .12);
    float bank = noise(here / 170.);
    float lee = bank - noise(here / 170. + SUN.xy * .2);
    float wall = (site.water - 52. + depth * 70.) / 44.;
    float bulk = mix(min(wall, .5), bank + swell + depth * .62 - .2, smoothstep(60., REACH, site.water));
    float thickness = bulk + (large.y - .75) * .62 + (small.y - .75) * .26 + (fine.y - .75) * .09 + wisp.x * .06;
    float cover = smoothstep(0., .12 + .3 * smoothstep(.4, -.6, large.x + small.x * .5 + wisp.y * .5), thickness);

    float facing = large.x * .75 + small.x * .36 + fine.x * .13 + lee * 1.8 + (large.y - .8) * .5;
    float moon = smoothstep(-1., 1.1, facing) * light;
    vec3 shade = mix(rgb(0x1c2634), rgb(0x1a292c), green);
    vec3 cloud = mix(shade, mix(rgb(0x667688), rgb(0x627876), green), moon * moon * .6 + moon * .4);
    cloud = mix(cloud * mix(.6, 1., light), MURK, depth * .6 * mix(.3, 1., smoothstep(20., REACH, site.water)));
    // Far lightning shows through the thin edges of the lower decks.
    cloud += rgb(0x2c4a44) * charge * depth * smoothstep(.55, 0., thickness);
    colour += cloud * cover * clear;
    clear *= 1. - cover;
    light = min(light + .2, 1. - .85 * smoothstep(-.4, .1, thickness - lee * 1.6));
  }
  vec4 below = mix(paintSea(point, spot, exp(-length((spoke + vec2(66, 46)) / vec2(34, 52)))), vec4(MURK * .7 + rgb(0x3c6058) * charge, 0), smoothstep(10., 60., site.water));
  return vec4(colour, 0) + below * clear * mix(.5, 1., light);
}
