// The space elevator, built up from slabs over empty space. A wide track is the ribbon, a narrow one a side rail,
// and one of no length the rock at the ribbon's end. Land is a deck, water a solar wing and a peak a garden dome.

const float SPINE = 180.;
const vec4 NOTHING = vec4(999, 999, 20, 20);
const vec3 HULL = vec3(.32, .35, .4);
const vec3 GIRDER = vec3(.25, .27, .31);
const vec3 LAMP = vec3(.62, .52, .36);

// What has been laid so far at the point. The colour is premultiplied by the cover.
float height = 0.;
vec4 tint = vec4(0);
vec3 glow = vec3(0);

float coverAt(float depth) {
  return clamp(depth / strip.z + .5, 0., 1.);
}

// Lays a slab over what is there. `depth` is how far inside it the point is, and its edge is rounded by `bevel`.
void lay(float depth, float base, float bevel, vec3 colour) {
  float cover = coverAt(depth);
  float edge = 1. - clamp(depth / bevel, 0., 1.);
  height = mix(height, base + bevel * sqrt(1. - edge * edge), cover);
  tint = mix(tint, vec4(colour, 1), cover);
  glow *= 1. - cover;
}

void shine(vec2 offset, vec3 colour) {
  glow += colour * (coverAt(.9 - length(offset)) * .7 + exp(-length(offset) / 3.5) * .3);
}

// How far inside a box with cut corners.
float box(vec2 offset, vec2 reach, float chamfer) {
  vec2 gap = reach - abs(offset);
  return min(min(gap.x, gap.y), (gap.x + gap.y - chamfer) * .707);
}

// From the nearest multiple of `period`.
float repeat(float along, float period) {
  return along - period * round(along / period);
}

// The shade of plates of about this size, with dark seams between.
float plating(vec2 point, vec2 size) {
  size /= 1. + step(.5, hash(point / size));
  return (.8 + hash(point / size + 9.).x * .36) * (.55 + .45 * coverAt(box(mod(point, size) - size / 2., size / 2., 0.) - .25));
}

// A lattice girder along y.
void truss(vec2 point, float reach, float base) {
  float inside = reach - abs(point.x);
  lay(min(inside, .7 - abs(abs(repeat(point.y, reach * 4.)) - reach + point.x) * .7), base - 2., .7, GIRDER * .6);
  lay(min(inside, .8 - abs(abs(repeat(point.y, reach * 4.)) - reach - point.x) * .7), base, .8, GIRDER);
  lay(1.4 - abs(inside), base + .6, 1.4, HULL);
}

void solarWing(vec2 offset, vec2 reach, vec2 point) {
  vec2 panel = vec2(repeat(offset.x, 27.), abs(offset.y) - reach.y / 2. - 2.);
  float depth = min(box(panel, vec2(12.4, reach.y / 2. - 2.), 1.), floor(reach.x / 27.) * 27. + 13. - abs(offset.x));
  float sheen = .8 + noise(point / 90.) * .5 + hash(offset / vec2(27, 999) + .5).x * .25;
  lay(depth, 0., .8, vec3(.3, .24, .18));
  lay(depth - 1., .8, .1, vec3(.08, .15, .32) * sheen * (.6 + .5 * coverAt(box(mod(panel, 5.7) - 2.85, vec2(2.6), .8))));
  lay(box(offset, vec2(reach.x, 2), 0.), 1., 2., HULL);
}

void deck(vec2 offset, vec2 reach, vec2 point) {
  float depth = box(offset, reach, 13.);
  float stripes = step(3., mod(point.x + point.y, 6.)) * step(.5, hash(point / 30.).x);
  lay(depth, 3., 2.4, HULL * plating(offset, vec2(18)));
  lay(depth - 4.5, 3.5, .1, mix(GIRDER * .5, vec3(.36, .22, .1), stripes));
  lay(depth - 7., 3.5, .1, GIRDER * plating(offset, vec2(22, 15)));
  vec2 lot = hash(point / 11.);
  lay(min(box(mod(point, 11.) - 5.5, 1.5 + lot.yy * vec2(3, 1.5), 1.), lot.x < .16 ? depth - 9. : -9.), 4.5, 1., HULL * (.7 + lot.y * .5));
  shine(abs(offset) - reach + 6., LAMP * 1.2);
  glow += LAMP * .5 * coverAt(.7 - abs(depth - 2.4)) * step(.62, hash(point / 3.).x);
}

void dome(vec2 offset, float radius, vec2 point) {
  float depth = radius - length(offset);
  float along = atan(offset.x, offset.y) * floor(radius / 8.) * 8.;
  lay(depth, 4., 5., HULL * plating(vec2(along, depth), vec2(4. * 3.1416, 14)));
  shine(vec2(repeat(along, 8. * 3.1416), depth - 5.), LAMP * .7);
  float lake = fractal(point / 46., 3) + .2;
  vec3 tree = cells(point / 3.6);
  vec3 garden = mix(vec3(.17, .27, .12) * plating(point * FINER, vec2(34, 22)), vec3(.08, .21, .11) * (1.5 - tree.x * 1.6), smoothstep(.05, .15, noise(point / 21.)));
  garden = mix(vec3(.04, .14, .21) * (1. + lake), garden, smoothstep(-.02, .02, lake));
  garden += LAMP * step(.9, tree.z) * smoothstep(.3, .1, tree.x) * smoothstep(.2, .05, abs(lake - .1));
  // The glass is a net of triangles, drawn tighter where it curves away.
  vec2 bulge = offset / (radius - 10.);
  vec2 net = bulge / (1. + sqrt(max(1. - dot(bulge, bulge), .01))) * radius * 1.4;
  float rib = min(abs(repeat(net.x, 17.)), min(abs(repeat(net.x * .5 + net.y * .866, 17.)), abs(repeat(net.x * .5 - net.y * .866, 17.))));
  garden += vec3(.1, .14, .18) * (smoothstep(.6, 0., length(bulge + .42)) + pow(dot(bulge, bulge), 4.) * .6);
  lay(depth - 10., 7., 3., mix(garden, HULL * 1.2, coverAt(.4 - rib) * .8));
}

void ribbon(vec2 point, float reach) {
  float side = abs(point.x);
  // Each bay has its own tanks and radiators, or none.
  vec2 lot = hash(vec2(sign(point.x), point.y / 96. + .5));
  vec2 bay = vec2(side - reach - 22., repeat(point.y, 96.));
  if (lot.x < .3) lay(box(vec2(bay.x - 14., repeat(bay.y, 11.)), vec2(12. + lot.y * 14., abs(bay.y) < 27. ? 4.4 : -9.), 2.), 0., .8, HULL * plating(bay, vec2(7, 99)) * .85);
  if (lot.x < .3) lay(box(bay - vec2(6, 0), vec2(10, 1.4), 0.), 1., 1.4, HULL);
  if (lot.x < .3) lay(box(bay - vec2(14, 0), vec2(1.4, 26), 0.), 1., 1.4, HULL);
  truss(vec2(side - reach - 10., point.y), 8., 2.);
  if (lot.x > .72) lay(7.5 - length(vec2(bay.x, max(abs(bay.y) - 8. - lot.y * 14., 0.))), 2., 7.5, (lot.y < .5 ? HULL : vec3(.33, .23, .15)) * plating(bay, vec2(99, 12)));
  lay(reach - side, 2., 1.5, vec3(.13, .15, .2) * (1.25 - side / reach * .6) * (1. + noise(point * vec2(.9, .004)) * .3 + noise(point / vec2(60, 170)) * .3) * plating(point, vec2(999, 192)));
  lay(1.6 - abs(side - reach * .45), 3.5, 1.6, HULL * .8);
  lay(2.2 - abs(side - reach), 3.5, 2.2, HULL);
  // Strip lights wash the ribbon from both edges, and chevrons on it point the way up.
  float inset = reach - 4.5 - side;
  glow += vec3(.34, .42, .5) * (coverAt(.5 - abs(inset)) + exp(-abs(inset) / (inset > 0. ? 8. : 2.)) * .3) * smoothstep(40., 33., abs(bay.y));
  glow += LAMP * .2 * coverAt(min(1.3 - abs(repeat(point.y - side, 8.)), min(9. - side, 12. - abs(repeat(point.y - side, 192.)))));
  shine(vec2(side - reach - 18., repeat(point.y, 32.)), LAMP * .7);
  vec2 clamped = vec2(side - reach - 9., repeat(point.y + 48., 192.));
  lay(box(clamped, vec2(15, 8), 5.), 5., 2., HULL * plating(clamped, vec2(10, 16)));
  shine(clamped - vec2(8, 0), LAMP * 1.3);
}

void rock(vec2 offset, float radius) {
  float depth = radius + 14. - length(offset) + fractal(offset / 70., 4) * 15.;
  vec3 crater = cells(offset / 44.);
  float pit = crater.x / (.12 + crater.z * .26);
  float relief = fractal(offset / 24., 5) * 3. + (smoothstep(.4, 1., pit) - smoothstep(1., 1.6, pit) * .4) * 5. * crater.z;
  lay(depth, relief, 60., vec3(.27, .25, .24) * (1. + relief * .04));
}

void keepNearer(inout vec4 kept, vec4 place) {
  if (box(place.xy, place.zw, min(place.z, place.w) * .6) > box(kept.xy, kept.zw, min(kept.z, kept.w) * .6)) kept = place;
}

// Lays everything at a point, from the lowest up. Of each kind only the nearest counts.
void build(vec2 point) {
  // Each is the offset from its middle, and then its reach.
  vec4 wing = NOTHING, rail = NOTHING, spine = NOTHING, boulder = NOTHING, platform = NOTHING, garden = NOTHING;
  float girder = REACH;
  for (int index = 0; index < capsuleCount; index++) {
    vec4 ends = capsules[2 * index];
    vec2 sort = capsules[2 * index + 1].xy;
    vec2 middle = (ends.xy + ends.zw) / 2.;
    vec4 place = vec4(point - middle, abs(ends.zw - ends.xy) / 2. + sort.x);
    if (sort.y == 0.) keepNearer(platform, place);
    else if (sort.y == 1.) keepNearer(wing, place);
    else if (sort.y == 2.) keepNearer(garden, place);
    else if (ends.y == ends.w) keepNearer(boulder, place);
    else if (abs(place.y) > place.w - sort.x) continue;
    else if (sort.x < 20.) keepNearer(rail, place);
    else spine = place;
    // A girder ties each to the ribbon.
    float across = sort.y == 3. ? repeat(point.y + 48., 192.) : place.y;
    if ((point.x - SPINE) * (middle.x - point.x) > 0. && abs(across) < abs(girder)) girder = across;
  }
  truss(vec2(girder, point.x), 5., 0.);
  solarWing(wing.xy, wing.zw, point);
  truss(vec2(rail.x, point.y), 8., 2.);
  ribbon(vec2(spine.x, point.y), spine.z);
  if (boulder != NOTHING) rock(boulder.xy, boulder.z);
  deck(platform.xy, platform.zw, point);
  if (garden != NOTHING) dome(garden.xy, garden.z, point);
}

vec4 survey(vec2 point) {
  build(point);
  return vec4(height, 0, 0, 0);
}

vec4 paint(vec2 point, Spot spot) {
  build(point);
  return vec4(lit(tint.rgb, spot, vec3(1.05, .95, .82), vec3(.3, .38, .54)) + glow, 1. - tint.a);
}
