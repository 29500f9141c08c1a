// The elevator's backdrop: the night side of the planet, with dawn about to break over its limb, under the stars.

const float RADIUS = 660.;
const vec2 MIDDLE = vec2(150, RADIUS - 70.);
// Toward the sun, which is behind the planet.
const vec3 DAWN = vec3(-.1, -.62, -.78);
const vec3 AIR = vec3(.1, .24, .56);
const vec2 MOON = vec2(312, -230);

vec4 survey(vec2 point) {
  return vec4(0);
}

// Points of light about one apart, of which few are bright.
float sparks(vec2 point, float size) {
  vec3 spark = cells(point);
  return smoothstep(size, 0., spark.x) * pow(spark.z, 4.);
}

vec3 paintSky(vec2 point) {
  float across = (point.y + point.x * .9 + 90.) / 170. + noise(point / 210.) * .3;
  float mist = fractal(point / 70., 6);
  float lanes = smoothstep(1.1, -.4, abs(across + mist * .45) * 2.6 + fractal(point / 17., 4) * .3);
  float galaxy = exp(-across * across) * (.75 + mist * .45) * (1. - lanes * .85);
  vec3 sky = rgb(0x03050c) + mix(rgb(0x0a1630), rgb(0x1c2230), galaxy) * galaxy;
  sky += mix(vec3(.6, .75, 1), vec3(1, .88, .75), hash(point / 9.).x) * (sparks(point / 23., .056) * .9 + sparks(point / 5., .2) * (.1 + galaxy * .45));
  vec2 moon = (point - MOON) / 21.;
  float phase = dot(vec3(moon, sqrt(max(1. - dot(moon, moon), 0.))), vec3(-.62, .55, -.5));
  vec3 dust = rgb(0x747880) * (1. + fractal(moon * 3., 4) * .4) * (smoothstep(-.05, .5, phase) + .11);
  return mix(sky, dust, smoothstep(1., .96, length(moon)));
}

vec3 paintPlanet(vec3 normal) {
  vec2 map = normal.xy / (normal.z + .55) * 4.6 + vec2(3.1, 1.4);
  vec2 warp = vec2(fractal(map * 1.3, 3), fractal(map * 1.3 + 17., 3));
  float inland = fractal(map + warp * .2, 7) + .06;
  float land = smoothstep(0., .012, inland);
  float cloud = smoothstep(.05, .75, fractal(map * vec2(1.5, 2.2) + warp * .8 + 40., 7));
  float sun = dot(normal, DAWN);

  vec3 surface = mix(mix(rgb(0x0a2450), rgb(0x144468), exp(inland * 16.)), rgb(0x46523e) * (1. + min(inland, .4) * warp.x * 1.4), land);
  vec3 light = vec3(.2, .26, .4) + mix(vec3(.5, .3, .16), vec3(.5, .6, .7), smoothstep(.05, .3, sun)) * smoothstep(0., .3, sun);
  vec3 colour = mix(surface, rgb(0x7c8694), cloud * .85) * light;

  // People live along the coasts, in towns that are joined by roads.
  vec3 town = cells(map * 11. + warp);
  vec3 road = cells(map * 17. + warp * 2.);
  float crowd = smoothstep(-.5, .5, noise(map * 2.6) + exp(-inland * 9.) * .55 - .2);
  float lamps = exp(-town.x * 11.) * town.z * (2.2 + noise(map * 190.) * 2.4) + sparks(map * 95., .42) * .9;
  lamps += smoothstep(.05, 0., road.y - road.x) * (.14 + noise(map * 120.) * .2);
  return colour + vec3(.7, .45, .24) * (lamps + .05) * crowd * land * (1. - cloud * .7) * smoothstep(.2, 0., sun);
}

vec4 paint(vec2 point, Spot spot) {
  vec2 disc = (point - MIDDLE) / RADIUS;
  float altitude = (length(disc) - 1.) * RADIUS;
  float day = smoothstep(.36, .63, dot(normalize(disc), DAWN.xy));
  vec3 colour = altitude < 0. ? paintPlanet(vec3(disc, sqrt(max(1. - dot(disc, disc), 0.)))) : paintSky(point);
  colour = mix(colour, AIR * (.3 + day * .8), exp(altitude < 0. ? altitude / 15. : -altitude / 11.));
  colour += vec3(.2, .24, .24) * exp(-abs(altitude) / 2.4) * day + AIR * .16 * exp(-abs(altitude) / 70.) * day;
  // The first of the sun, spread along the limb by the air.
  vec2 glint = vec2(distance(normalize(disc), normalize(DAWN.xy)) * RADIUS, altitude - 1.);
  colour += vec3(.5, .3, .14) * exp(-length(glint / vec2(60, 3.5))) + vec3(.34, .26, .18) * exp(-length(glint / vec2(24, 15)));
  // Airglow: a thin green shell above the blue.
  colour += vec3(.01, .06, .04) * exp(-abs(altitude - 25.) / 2.5);
  return vec4(colour + (hash(point / strip.z).x - .5) / 255., 0);
}
