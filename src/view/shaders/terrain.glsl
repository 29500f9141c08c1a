// What every terrain's painter can use. Points are in map units, with y down the screen.
// A painter defines two functions, each a function of the point alone, so that strips meet without a seam:
//
//   vec4 survey(vec2 point)             x is the height in units; y, z and w are the painter's own
//   vec4 paint(vec2 point, Spot spot)   rgb is the colour; a is how much it shimmers, or lets a backdrop through, from 0 to 1

// The strip's corner, and the size of a pixel.
uniform vec3 strip;
uniform int capsuleCount;
// Two for each: its ends, and then its radius and kind.
uniform vec4 capsules[2 * MOST_CAPSULES];

// How far a point is from each kind of region: negative inside, and never more than REACH.
struct Site {
  float land;
  float water;
  float peak;
  float track;
  // From the centre of the nearest prop.
  float clearing;
  // Across and along the nearest track.
  vec2 rail;
};

struct Spot {
  vec4 survey;
  // With z up.
  vec3 normal;
  // 0 in a cast shadow, and 1 in the open.
  float sun;
};

// Toward the sun, which is low in the top left.
const vec3 SUN = vec3(-.56, -.62, .55);

float smoothMin(float a, float b, float blend) {
  float overlap = max(blend - abs(a - b), 0.) / blend;
  return min(a, b) - overlap * overlap * blend * .25;
}

float smoothMax(float a, float b, float blend) {
  return -smoothMin(-a, -b, blend);
}

Site siteAt(vec2 point) {
  Site site = Site(REACH, REACH, REACH, REACH, REACH, vec2(REACH));
  for (int index = 0; index < capsuleCount; index++) {
    vec4 ends = capsules[2 * index];
    vec4 sort = capsules[2 * index + 1];
    vec2 axis = ends.zw - ends.xy;
    vec2 offset = point - ends.xy;
    float gap = length(offset - axis * clamp(dot(offset, axis) / (dot(axis, axis) + .001), 0., 1.)) - sort.x;
    if (sort.y == 0.) site.land = min(site.land, gap);
    else if (sort.y == 1.) site.water = min(site.water, gap);
    else if (sort.y == 2.) site.peak = min(site.peak, gap);
    else if (sort.y == 4.) site.clearing = min(site.clearing, gap);
    else if (gap < site.track) {
      site.track = gap;
      axis = normalize(axis + .001);
      site.rail = vec2(dot(offset, vec2(-axis.y, axis.x)), dot(offset, axis));
    }
  }
  return site;
}

// Two numbers from 0 to 1 for the whole-numbered cell that holds the point.
vec2 hash(vec2 point) {
  uvec2 cell = uvec2(ivec2(floor(point)) + 0x40000000);
  uint bits = cell.x * 0x9e3779b1u ^ cell.y * 0x85ebca6bu;
  bits = (bits ^ bits >> 15) * 0x2c1b3c6du;
  bits ^= bits >> 14;
  return vec2(bits & 0xffffu, bits >> 16) / 65535.;
}

// Smooth, from about -1 to 1, with features about one apart.
float noise(vec2 point) {
  vec2 within = fract(point);
  vec2 blend = within * within * (3. - 2. * within);
  vec2 corner = vec2(0, 1);
  return 3. * mix(
    mix(dot(hash(point) - .5, within), dot(hash(point + corner.yx) - .5, within - corner.yx), blend.x),
    mix(dot(hash(point + corner) - .5, within - corner), dot(hash(point + 1.) - .5, within - 1.), blend.x),
    blend.y
  );
}

const mat2 FINER = mat2(1.72, 1.07, -1.07, 1.72);

float fractal(vec2 point, int octaves) {
  float sum = 0.;
  for (float weight = 1.; octaves-- > 0; weight *= .52, point = FINER * point + 7.3) sum += weight * noise(point);
  return sum;
}

// Sharp crests with gullies between, from 0 to about 1.
float ridges(vec2 point, int octaves) {
  float sum = 0.;
  float crest = 1.;
  for (float weight = .6; octaves-- > 0; weight *= .48, point = FINER * point + 3.1) {
    float fold = 1. - abs(noise(point)) * 1.4;
    crest = fold * fold * min(crest * 1.7, 1.);
    sum += weight * crest;
  }
  return sum;
}

// Scattered points about one apart: the distances to the nearest and the next, and a number from 0 to 1 for the nearest.
vec3 cells(vec2 point) {
  vec3 found = vec3(9);
  for (int index = 0; index < 4; index++) {
    vec2 cell = floor(point - .5) + vec2(index & 1, index >> 1);
    vec2 lot = hash(cell);
    float gap = distance(point, cell + .17 + .66 * lot);
    found = gap < found.x ? vec3(gap, found.x, fract(lot.x * 37.)) : vec3(found.x, min(found.y, gap), found.z);
  }
  return found;
}

vec3 rgb(int colour) {
  return vec3(colour >> 16, colour >> 8 & 255, colour & 255) / 255.;
}

// Sunlight and skylight on a surface of this colour.
vec3 lit(vec3 colour, Spot spot, vec3 sunlight, vec3 skylight) {
  return colour * (sunlight * max(dot(spot.normal, SUN), 0.) * spot.sun + skylight * (.55 + .45 * spot.normal.z));
}
