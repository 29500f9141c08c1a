import { byDifficulty, type Draft } from '../../core/difficulty';
import type { Enemy } from '../../core/rules/enemies';
import type { Stage } from '../../core/rules/stages';
import { courier } from '../islands/enemies';
import { degrees } from '../kit/guns';
import { ABOVE, path, straight } from '../kit/paths';
import {
  BELOW,
  CENTRE,
  file,
  lane,
  notice,
  prop,
  region,
  section,
  single,
  together,
  wave,
  type Piece,
} from '../kit/sections';
import { powerUp, spareBomb } from '../pickups';
import {
  bowser,
  caracara,
  duster,
  escort,
  gila,
  gunWagon,
  hauler,
  kestrel,
  mortar,
  oreWagon,
  pillbox,
  shunter,
} from './enemies';
import { INNER_TRACK, juggernaut, OUTER_TRACK, overtaking } from './juggernaut';
import { convoy, GROUND_SPEED as groundSpeed, lay, route, since, type Route } from './routes';
import { scorpion } from './scorpion';

/** When each section begins, on the clock that the routes are drawn by. */
const [CONVOY, PAN, TRESTLE, YARD] = [20, 44, 74, 94];
const MAIN_LINE = CENTRE + INNER_TRACK;

const railway = route(
  [-24, 60],
  [-6, 76],
  [10, 104],
  [26, 62],
  [44, 44],
  [64, 40],
  [70, 90],
  [83, 246],
  [87, 256],
  [96, MAIN_LINE],
  [130, MAIN_LINE],
);
const road = route([-24, 230], [-10, 170], [0, 190], [8, 250], [17, 196], [24, 150], [32, 226], [40, 176], [48, 180]);
const river = route(
  [-24, 420],
  [-14, 310],
  [-4, 318],
  [6, 440],
  [14, 400],
  [22, 296],
  [32, 400],
  [44, 430],
  [54, 340],
  [64, 420],
  [80, 400],
);

const rails = (way: Route, from: number, until: number): Piece => lay('track', 10, way, from, until);
/** The railway, the road and the river side by side. */
const valley = (start: number, from: number, until: number): Piece =>
  together(
    rails(since(start, railway), from, until),
    lay('land', 13, since(start, road), from, until),
    lay('water', 50, since(start, river), from, until),
  );

/** Leans across the field and out by the far side. */
const slant = path([0, 0, ABOVE], [1.2, 24, 110], [2.4, 150, 250], [3.8, 380, 330]);
/** Follows the bends of the canyon. */
const slalom = path([0, 0, ABOVE], [1.2, 70, 80], [2.4, 0, 220], [3.6, 70, 370], [5, -140, 520]);
/** Dives, pulls up and climbs away outward. */
const stoop = path([0, 0, ABOVE], [1.3, 0, 190], [2, -36, 250], [3.2, -230, 150]);
/** From behind, up one side, and about to face the ship. */
const overtake = path([0, 0, BELOW], [1.7, 0, 250], [2.5, 26, 100], [3.2, 74, 110], [4.6, 110, 300], [6.2, 360, 420]);
const crossing = path([0, 0, ABOVE], [1.4, 20, 70], [6, 300, 130], [7.5, 440, 110]);

const kestrels = (time: number, x: number, count: number, way = slant): Piece =>
  wave(time, kestrel, { lanes: file(lane(x), count), gap: 0.3, path: way });
const caracaras = (time: number, ...lanes: number[]): Piece =>
  wave(time, caracara, { lanes: lanes.map(lane), gap: 0.45, path: overtake });
const supply = (time: number, x: number, carries = powerUp): Piece =>
  wave(time, courier, { lanes: [lane(x)], path: straight(60, 8), carries });
const mesa = (time: number, x: number, kind: Draft<Enemy>): Piece =>
  together(region('peak', 24, [time, x]), prop(time, 'canyon-pit', x), single(time, kind, x));
const train = (time: number, way: Route, speed: number, ...wagons: Draft<Enemy>[]): Piece =>
  convoy(time, way, speed, 50, [shunter, ...wagons]);

/** The first trucks and guns, which the ship can fly over. */
const redGate = section({ name: 'red gate', lasts: CONVOY, groundSpeed }, [
  valley(0, -24, 20),
  prop(-8, 'canyon-halt', 104),
  prop(-3, 'canyon-derrick', 236),
  notice(0.2, 'stage', 2.6),
  notice(3.4, 'ground', 5),
  convoy(0.6, road, 30, 46, [hauler, hauler, bowser, hauler, hauler]),
  kestrels(3, 1, 4),
  mesa(4.6, 164, pillbox),
  kestrels(6, 7, 5),
  mesa(7.4, 322, pillbox),
  train(8.5, railway, 34, oreWagon, gunWagon, oreWagon, gunWagon),
  kestrels(10, 5, 5, slalom),
  supply(11, 4),
  convoy(12.5, road, 24, 48, [gila, hauler, bowser, hauler]),
  mesa(13.4, 300, mortar),
  single(14.5, duster, lane(1), crossing),
  kestrels(16.5, 3, 4, stoop),
  kestrels(18, 5, 4, stoop),
]);

/** Two long columns under escort, and fighters that come from behind to cover them. */
const column = section({ name: 'the convoy', lasts: PAN - CONVOY, groundSpeed }, [
  valley(CONVOY, 0, 24),
  convoy(0, since(CONVOY, road), 22, 46, [escort, hauler, hauler, bowser, hauler, gila, hauler, bowser]),
  notice(1.5, 'behind', 5),
  caracaras(2, 1, 1, 1),
  caracaras(5.5, 7, 7, 7),
  mesa(6.5, 270, pillbox),
  train(7, since(CONVOY, railway), 40, gunWagon, oreWagon, gunWagon, oreWagon, gunWagon),
  single(8.5, duster, lane(7), crossing),
  mesa(11.5, 140, mortar),
  kestrels(11, 6, 5, slalom),
  convoy(12.5, since(CONVOY, road), 30, 46, [gila, bowser, hauler, hauler, escort, hauler, bowser]),
  caracaras(14, 1, 7, 1, 7),
  mesa(16, 290, pillbox),
  kestrels(17.5, 1, 5),
  kestrels(20, 7, 5),
  kestrels(22, 3, 3, stoop),
]);

/** A dry lake, where the rig has room to walk. */
const saltPan = section({ name: 'scorpion', lasts: TRESTLE - PAN, groundSpeed, gate: 'midboss' }, [
  rails(since(PAN, railway), 0, 34),
  lay('water', 50, since(PAN, river), 0, 32),
  region('land', 54, [-3, CENTRE], [24, CENTRE]),
  ...[-1, 2, 6, 9, 14, 18, 21].map((time, index) => region('land', 44 + (time % 4) * 7, [time, index % 2 ? 214 : 150])),
  ...[1, 8, 13, 20].map((time, index) => prop(time, 'canyon-derrick', index % 2 ? 96 : 270, degrees(time * 40))),
  single(0.3, scorpion, CENTRE, path([0, 0, -130], [2.4, 0, 140])),
]);

/** The quiet stretch, and the landmark: an ore train crosses the great gorge. */
const trestle = section({ name: 'the trestle', lasts: YARD - TRESTLE, groundSpeed }, [
  rails(since(TRESTLE, railway), 0, 20),
  region('water', 165, [2, 420], [3.4, 120]),
  region('water', 165, [3.4, 120], [1, -500]),
  region('water', 165, [2, 420], [5, 860]),
  kestrels(0, 6, 3, stoop),
  train(2.5, since(TRESTLE, railway), 36, oreWagon, oreWagon, oreWagon),
  kestrels(4, 2, 3, stoop),
  supply(5, 6, spareBomb),
  single(7, duster, lane(7), crossing),
  mesa(9.5, 110, mortar),
  prop(13, 'canyon-halt', 283),
  mesa(12.5, 166, mortar),
  kestrels(13, 2, 4, slalom),
  mesa(16, 60, pillbox),
  caracaras(16, 7, 7),
  kestrels(18.5, 1, 4),
]);

const siding = (x: number, from: number): Route =>
  route([from - 9, MAIN_LINE], [from, MAIN_LINE], [from + 4 + Math.abs(x - MAIN_LINE) / 22, x], [40, x]);
const TRACKS = [-OUTER_TRACK, -INNER_TRACK, 0, INNER_TRACK, OUTER_TRACK].map((x) => CENTRE + x);
const west = siding(TRACKS[0], 2);
const east = siding(TRACKS[4], 4);

/** The line fans out into five, and trains come down it abreast. */
const yard = section({ name: 'the yard', lasts: 24, groundSpeed }, [
  rails(since(YARD, railway), 0, 24),
  rails(west, 2, 24),
  rails(siding(TRACKS[1], 6), 6, 24),
  rails(siding(CENTRE, 8), 8, 24),
  rails(east, 4, 24),
  train(0, since(YARD, railway), 30, gunWagon, gunWagon, oreWagon, gunWagon),
  mesa(0.5, 120, pillbox),
  mesa(3, 310, pillbox),
  wave(3, duster, { lanes: [lane(1), lane(7)], gap: 1.6, path: crossing }),
  supply(5, 3),
  caracaras(6, 1, 7, 1, 7),
  mesa(5, 60, mortar),
  kestrels(8.5, 6, 6, slalom),
  train(11, east, 16, gunWagon, oreWagon, gunWagon),
  train(13, west, 16, gunWagon, oreWagon, gunWagon),
  kestrels(12.5, 1, 6),
  prop(17, 'canyon-halt', 246),
  prop(20, 'canyon-halt', 112, degrees(180)),
  train(14, since(YARD, railway), 40, gunWagon, gunWagon, oreWagon),
  caracaras(16.5, 7, 1, 7, 1),
  kestrels(20, 3, 4, stoop),
  kestrels(21.5, 5, 4, stoop),
]);

/** The river swings to and fro under all five tracks. */
const chase = section({ name: 'juggernaut', lasts: 111, groundSpeed: 104, gate: 'boss' }, [
  ...TRACKS.map((x) => region('track', 10, [0, x], [130, x])),
  ...Array.from({ length: 15 }, (_, bend) => {
    const side = bend % 2 ? 900 : -900;
    return region('water', 70 + ((bend * 37) % 100), [3 + bend * 8, CENTRE + side], [11 + bend * 8, CENTRE - side]);
  }),
  notice(0.2, 'warning', 2.8),
  notice(7, 'parts', 5),
  single(1.2, juggernaut, CENTRE, overtaking),
]);

export const canyon: Draft<Stage> = {
  name: 'canyon',
  power: 2,
  medals: { downed: 0.8, bestCatch: byDifficulty(14, 22, 26, 30) },
  sections: [redGate, column, saltPan, trestle, yard, chase],
};
