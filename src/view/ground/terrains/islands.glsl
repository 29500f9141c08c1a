// Islands at dawn. The survey holds the height, the distance inland, the forest's cover and the mountain's share.

vec4 survey(vec2 point) {
  vec2 warp = vec2(fractal(point / 84., 2), fractal(point / 84. + 31., 2));
  Site site = siteAt(point);
  Site bent = siteAt(point + warp * 20. * smoothstep(14., 60., site.clearing));
  // Away from the middle, islands rise by themselves.
  float wild = noise(point / 190. + warp * .3) * 130. - 58. + 50. * smoothstep(70., 190., abs(point.x - 180.));
  float inland = smoothMax(9. - bent.land, wild, 36.);
  inland += fractal(point / 44. + warp * .6, 5) * 17. * smoothstep(10., 44., site.clearing);
  inland = smoothMin(inland, site.water + warp.y * 7. - 3., 20.);
  if (inland < 0.) {
    float swell = noise(point * vec2(.05, .15) + warp * 2.) * .3 + noise(point * vec2(.2, .46) + warp * 5.) * .1;
    return vec4(swell * smoothstep(0., -12., inland), inland, 0, warp.x);
  }
  float open = smoothstep(18., 46., site.clearing);
  float mountain = (smoothstep(4., 62., inland) * .5 + smoothstep(26., -34., bent.peak) * smoothstep(2., 30., inland)) * open;
  float crags = ridges(point / 62. + warp * .35, 5);
  float height = smoothstep(0., 9., inland) * 2. + mountain * (9. + crags * 34.);
  float forest = smoothstep(4., 9., inland) * smoothstep(-.3, .05, noise(point / 26.) + .75 - mountain * crags * 1.9);
  forest *= smoothstep(20., 30., site.clearing);
  vec3 tree = cells(point / 3.9);
  height += forest * (1.5 + tree.z) * (.8 - tree.x * tree.x * 1.5);
  return vec4(height, inland, forest * (.75 + tree.z * .25), mountain * crags);
}

vec4 paintSea(vec2 point, Spot spot) {
  float depth = -spot.survey.y;
  float reef = fractal(point / 19. + spot.survey.w, 3);
  vec3 sea = mix(rgb(0x0c3d58), rgb(0x071d36), smoothstep(14., 84., depth + spot.survey.w * 22.));
  vec3 shallows = mix(rgb(0x1f7a7c), rgb(0x0e4a58), smoothstep(.05, .3, reef) * smoothstep(3., 9., depth));
  sea = mix(shallows, sea, smoothstep(2., 25., depth + reef * 7.));
  sea = mix(rgb(0x4c9488), sea, smoothstep(-1., 5., depth));
  // The faces of the swell that lean toward the sun catch the dawn.
  float lean = dot(spot.normal.xy, SUN.xy);
  float glint = smoothstep(.035, .1, lean) * smoothstep(-.3, .5, spot.survey.w);
  sea = sea * (1. + lean * 1.7) * mix(.68, 1., spot.sun) + rgb(0x6a5446) * glint * .3 * spot.sun;
  float froth = .55 + noise(point / 2.1) * .6;
  float surf = smoothstep(1.5, .3, depth) + smoothstep(.9, 0., abs(depth - 4.4)) * smoothstep(0., .35, reef) * .6;
  return vec4(mix(sea, rgb(0xa6cdcc), surf * froth * .7), .03 + glint * .22 + surf * .3);
}

vec4 paint(vec2 point, Spot spot) {
  float inland = spot.survey.y;
  if (inland < 0.) return paintSea(point, spot);
  float patches = fractal(point / 13., 3);
  vec3 land = mix(rgb(0x4a6236), rgb(0x5f6a3a), .5 + patches);
  land = mix(land, rgb(0x686054) * (1. + patches * .3), smoothstep(.42, .62, spot.survey.w + patches * .1));
  land = mix(mix(rgb(0x7f8670), rgb(0x9c8c66), smoothstep(0., 1.6, inland)), land, smoothstep(3., 6., inland + patches * 4.));
  vec3 leaves = mix(rgb(0x1c4630), rgb(0x3c6430), spot.survey.z * 2. - 1.4 + patches * .6);
  land = mix(land, leaves, smoothstep(.2, .6, spot.survey.z));
  return vec4(lit(land, spot, vec3(1.08, .84, .56), vec3(.3, .4, .53)), 0);
}
