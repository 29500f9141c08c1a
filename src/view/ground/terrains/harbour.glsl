// A harbour city at night, seen from a little to the south so that walls show. Land regions are dockyards, peaks are
// downtown, and tracks are motorways. The survey holds the height with its roof detail, the bare height, and the Face.

// From the map to the street plan, which is turned against it.
const mat2 PLAN = mat2(.951, .309, -.309, .951);
// How far the line of sight moves over the plan for each unit of height.
const vec2 LEAN = vec2(-.309, .951);
const vec2 BLOCK = vec2(72, 58);
const vec2 CONTAINER = vec2(4.4, 11.5);
// The tallest building downtown, and anywhere else.
const float TALLEST = 46., TALLEST_ELSEWHERE = 14.;
const float GROUND = 0., ROOF = 1., FRONT = 2., SIDE = 3.;
const vec3 SODIUM = vec3(1, .5, .15);
const vec3 MERCURY = vec3(.62, .78, .8);

// Boxes are their least and greatest corners.
struct Lot {
  vec4 plot;
  vec4 walls;
  vec2 seed;
  float height;
  bool isYard;
};

float inside(vec2 point, vec4 box) {
  vec2 room = min(point - box.xy, box.zw - point);
  return min(room.x, room.y);
}

// 1 within `width` of a line, and softly 0 beyond.
float line(float gap, float width) {
  return smoothstep(width + .4, width - .4, abs(gap));
}

// Streets are unevenly spaced.
vec2 junction(vec2 index) {
  return (index + .2 + .2 * sin(index * 2.4)) * BLOCK;
}

vec4 blockAt(vec2 plan) {
  vec2 index = floor(plan / BLOCK);
  index -= step(plan, junction(index));
  return vec4(junction(index), junction(index + 1.));
}

Lot lotAt(vec2 plan) {
  vec4 block = blockAt(plan);
  vec2 size = (block.zw - block.xy) / ceil((block.zw - block.xy) / (19. + 24. * hash(block.xy)));
  vec2 corner = block.xy + floor((plan - block.xy) / size) * size;
  vec2 seed = hash(corner + 9.);
  vec2 least = max(corner + .6 + seed.yx * 1.6, block.xy + 6.);
  vec2 most = min(corner + size - .6, block.zw - 6.);
  vec2 centre = (least + most) / 2.;
  Site site = siteAt(centre * PLAN);
  // A building shrinks to keep clear of shores, motorways and props.
  vec2 reach = min(most - centre, min(min(site.water - 12., site.track - 2.), site.clearing - 22.) * .85);
  bool isYard = site.land < 0.;
  float height = isYard ? 3. + seed.x * 4. : 4. + seed.x * seed.x * (9. + 33. * smoothstep(40., -50., site.peak));
  bool isPark = hash(block.zw).x < .09 || min(reach.x, reach.y) < 3.;
  return Lot(vec4(corner, corner + size), vec4(centre - reach, centre + reach), seed, isPark ? 0. : height, isYard);
}

bool isStack(Lot lot) {
  return lot.isYard && lot.seed.y > .25;
}

// How far a roof rises above its walls: stacked containers, a gable, or a parapet around a lift house and vents.
float roofAt(vec2 plan, Lot lot) {
  vec2 within = plan - lot.walls.xy;
  float edge = inside(plan, lot.walls);
  if (isStack(lot)) return floor(hash(within / CONTAINER + floor(lot.seed * 99.)).x * 3.) * 1.2;
  if (lot.isYard || lot.height < 4.6) return min(within.x, lot.walls.z - plan.x) * .5;
  vec2 house = mix(lot.walls.xy, lot.walls.zw, .32 + .36 * hash(lot.seed * 99.));
  vec2 span = (lot.walls.zw - lot.walls.xy) * (.12 + .12 * lot.seed.y);
  float vent = step(.84, hash(plan / 3.4).x) * smoothstep(.05, .25, inside(fract(plan / 3.4), vec4(0, 0, 1, 1)));
  return max(line(edge, 1.) * .8, max(smoothstep(0., .7, inside(plan, vec4(house - span, house + span))) * 2.6, vent * step(2., edge)));
}

// Follows the line of sight down from lot to lot, until it meets a roof, a wall or the ground.
vec4 survey(vec2 point) {
  vec2 plan = PLAN * point;
  Site site = siteAt(point);
  float height = site.peak < REACH ? TALLEST : TALLEST_ELSEWHERE;
  for (int steps = 0; steps < 7 && height > max(0., -site.water); steps++) {
    Lot lot = lotAt(plan + LEAN * height);
    vec2 enters = (lot.walls.xw - plan) / LEAN;
    vec2 leaves = (lot.walls.zy - plan) / LEAN;
    float met = min(lot.height, min(enters.x, enters.y));
    if (met > max(0., max(leaves.x, leaves.y))) {
      if (met < lot.height) return vec4(met, met, enters.y < enters.x ? FRONT : SIDE, 0);
      return vec4(met + roofAt(plan + LEAN * met, lot), met, ROOF, 0);
    }
    leaves = (lot.plot.zy - plan) / LEAN;
    height = max(leaves.x, leaves.y) - .02;
  }
  return vec4(0, 0, GROUND, 0);
}

// The lamplight at a place on the plan. Each street has its own strength, and whole districts are dimmer.
float streetlight(vec2 plan) {
  vec4 block = blockAt(plan);
  vec2 street = mix(block.xy, block.zw, step(block.xy + block.zw, plan * 2.));
  vec2 strength = vec2(hash(street.xx).x, hash(street.yy).y);
  vec2 glow = exp(-abs(plan - street) / 5.) * (.25 + 1.3 * strength * strength) * (.74 + .26 * cos(plan.yx * .37));
  return (max(glow.x, glow.y) + .3 * min(glow.x, glow.y)) * (.8 + .5 * noise(plan / 170.));
}

// The lights of cars, drawn out into threads: white on one side of the road and red on the other.
vec3 traffic(vec2 road, float offset) {
  float thread = line(abs(road.x) - offset, .3) * smoothstep(.1, .5, noise(vec2(road.y / 13., sign(road.x) * offset + .5)));
  return thread * (road.x < 0. ? vec3(.3, .3, .27) : vec3(.36, .05, .01));
}

vec4 paintWater(vec2 point, float depth, Site site) {
  float ripple = noise(point * vec2(.11, .62)) + .5 * noise(point * vec2(.3, 1.1));
  // Each light on the shore is drawn out down the screen, and broken by the ripples.
  vec3 lights = vec3(0);
  for (float width = 9.; width < 20.; width *= 1.9) {
    float across = (point.x + ripple * width * .3) / width;
    float along = point.y / width / 7. + hash(vec2(across, width)).x;
    vec2 light = hash(vec2(across, along));
    float streak = pow(abs(sin(fract(across) * 3.14) * sin(pow(fract(along), .6) * 3.14)), 2.5) * light.x * light.x;
    lights += (light.y < .6 ? SODIUM : light.y < .88 ? MERCURY : vec3(.1, .7, .5)) * streak;
  }
  lights *= exp(-min(depth, site.track + 10.) / 36.) * smoothstep(-.45, .45, ripple) * .62;
  vec3 water = rgb(0x040812) + rgb(0x07111e) * (.6 + ripple * .4 + noise(point / 110.) * .7);
  water += lights + SODIUM * exp(-depth / 9.) * (.05 + ripple * .04);
  return vec4(water * mix(.4, 1., smoothstep(0., 4., min(depth, site.track))), .04 + lights.g * 2.);
}

vec4 paintGround(vec2 point, Spot spot) {
  vec2 plan = PLAN * point;
  Site site = siteAt(point);
  if (site.track < 0.) {
    float across = abs(site.rail.x);
    float pool = exp(site.track / 7.) * (.6 + .4 * cos(site.rail.y * .21));
    vec3 road = rgb(0x14151b) + SODIUM * (.04 + pool * .27) + line(site.track + .8, .4) * .08;
    road += line(across, .4) * .08 + line(across - 5., .2) * step(4., mod(site.rail.y, 8.)) * .1;
    road += traffic(site.rail, 2.2) + traffic(site.rail, 3.6) + traffic(site.rail, 6.6) + traffic(site.rail, 8.);
    return vec4(road, .08);
  }
  float pier = min(min(3.5 - abs(mod(point.y, 47.) - 23.), site.water + 8. + 20. * hash(point.yy / 47.).x), -site.land - 8.);
  float inland = max(site.water, min(pier, site.clearing - 60.));
  if (inland < 0.) return paintWater(point, -inland, site);

  vec4 block = blockAt(plan);
  float kerb = min(inside(plan, block), abs(site.water - 7.));
  float glow = max(streetlight(plan), exp(-abs(site.water - 7.) / 5.) * .8);
  vec3 colour = rgb(0x0f131c) * (1. + noise(plan / 5.) * .3);
  if (site.land < 0.) {
    // Floodlit concrete, with lanes painted on it.
    float flood = smoothstep(.7, 0., cells(plan / 62.).x);
    colour += mix(SODIUM, MERCURY, flood) * (.04 + flood * .12 + glow * .08) * (1. + line(kerb - 3., .3));
  } else {
    vec3 tree = cells(plan / 5.);
    vec3 leaves = rgb(0x10241f) * (1.25 - tree.x * 1.3 + tree.z * .4);
    colour = mix(colour, leaves, smoothstep(6., 8., kerb) * smoothstep(30., 40., site.clearing));
    colour += SODIUM * glow * (.26 + .06 * line(kerb, 3.8) + .16 * line(kerb - 4.6, .4));
    vec2 gap = mix(plan - block.xy, plan - block.zw, step(block.xy + block.zw, plan * 2.));
    colour += (traffic(vec2(gap.x, plan.y), 1.7) + traffic(vec2(gap.y, plan.x), 1.7)) * glow * step(10., site.water);
  }
  return vec4((colour + line(inland - .6, .5) * .1) * mix(.75, 1., spot.sun), 0);
}

vec4 paint(vec2 point, Spot spot) {
  float height = spot.survey.y, face = spot.survey.z;
  if (face == GROUND) return paintGround(point, spot);
  vec2 plan = PLAN * point + LEAN * height;
  Lot lot = lotAt(plan);
  vec3 colour = mix(rgb(0x1c293c), rgb(0x333032), lot.seed.y) * (.62 + hash(lot.walls.xy).x * .5 + lot.height / 70.);
  if (isStack(lot)) {
    vec2 box = (plan - lot.walls.xy) / CONTAINER;
    int livery = int[](0x6a3424, 0x24486a, 0x2c5648, 0x5c5e60, 0x6c4a28)[int(hash(box + floor(lot.seed * 77.)).y * 4.99)];
    colour = rgb(livery) * (.3 + .5 * smoothstep(0., .7, inside(fract(box) * CONTAINER, vec4(0, 0, CONTAINER))));
  }
  if (face == ROOF) {
    float edge = inside(plan, lot.walls);
    colour *= 1. + noise(plan / 3.) * .12 + (lot.isYard ? cos(plan.y * 2.6) * .07 : line(edge - .7, .4) * .3);
    // The tallest towers wear a crown of light, and some low roofs have skylights.
    float crown = step(26., height) * exp(-edge / 1.1);
    float skylight = step(.86, lot.seed.y) * step(height, 9.) * step(3., edge) * line(mod(plan.x, 4.) - 2., .5);
    colour += (lot.seed.y < .5 ? vec3(.16, .36, .3) : vec3(.34, .3, .22)) * (crown + skylight * .6);
    return vec4(lit(colour, spot, vec3(.62, .72, .86), vec3(.46, .48, .56)) * (.5 + .5 * smoothstep(0., .6, edge)), 0);
  }
  colour = colour * (face == SIDE ? .5 : .26) + (lot.isYard ? MERCURY * .3 : SODIUM) * streetlight(plan) * exp(-height / 7.) * .36;
  vec2 window = vec2(face == FRONT ? plan.x / 2.3 : plan.y / 5., height / 2.7);
  // Offices are lit a floor at a time.
  float isLit = step(.95, hash(window).x * .8 + hash(vec2(lot.seed.x * 999., window.y)).y * .75);
  vec2 pane = smoothstep(.46, .22, abs(fract(window) - .5));
  vec3 lamp = lot.seed.y < .55 ? vec3(.46, .36, .24) : vec3(.27, .37, .43);
  return vec4(colour + lamp * pane.x * pane.y * isLit * float(!lot.isYard) * step(height, lot.height - 1.), 0);
}
