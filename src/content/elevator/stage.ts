import { byDifficulty, type Draft } from '../../core/difficulty';
import type { Section, Stage } from '../../core/rules/stages';
import { gunWagon, mortar } from '../canyon/enemies';
import { auk, urchin } from '../glacier/enemies';
import { vampire } from '../harbour/enemies';
import { courier, hornet } from '../islands/enemies';
import { ABOVE, path, straight, visit } from '../kit/paths';
import {
  BELOW,
  CENTRE,
  file,
  lane,
  notice,
  region,
  section,
  single,
  together,
  wave,
  type Piece,
  type SectionHeading,
} from '../kit/sections';
import { powerUp, spareBomb } from '../pickups';
import { arclight } from '../storm/enemies';
import { corona } from './corona';
import { bolas, boulder, climber, frigate, heliostat, satellite, sickle } from './enemies';
import { steeplejack } from './steeplejack';

const GROUND_SPEED = 72;
const RIBBON_RADIUS = 34;
/** The side rails' x. */
const RAILS = [64, 296];

/** Down one side, round the bottom of a bowl and up the other. */
const slingshot = path([0, 0, ABOVE], [1.1, 4, 150], [2, 110, 270], [2.9, 216, 150], [4, 220, ABOVE]);
const slant = path([0, 0, ABOVE], [1.2, 30, 120], [2.4, 170, 250], [3.6, 400, 290]);
const corkscrew = path([0, 0, ABOVE], [1.1, 70, 110], [2.2, -10, 250], [3.3, 70, 400], [4.4, 0, 560]);
const stoop = path([0, 0, ABOVE], [1.5, 10, 150], [2.6, 70, 190], [4.4, 150, ABOVE]);
const pounce = straight(190);
/** A car that creeps down its line. */
const creep = path([0, 0, ABOVE], [1, 0, ABOVE + 10]);

const sickles = (time: number, x: number, route = slingshot, count = 5): Piece =>
  wave(time, sickle, { lanes: file(x, count), gap: 0.26, path: route });

const cars = (time: number, x: number, count: number, car = climber): Piece =>
  wave(time, car, { lanes: file(x, count), gap: 0.7, path: creep });

const outpost = (time: number, x: number, gun = heliostat): Piece =>
  together(region('land', 33, [time, x]), single(time, gun, x));

/** A solar wing that reaches from `x` far out to its own side. */
const wing = (time: number, x: number, radius = 44): Piece =>
  region('water', radius, [time, x], [time, x < CENTRE ? -230 : 590]);

const wings = (time: number): Piece => together(wing(time, 56), wing(time, 304));

const rails = (from: number, to: number): Piece =>
  together(...RAILS.flatMap((x) => [region('track', 9, [from, x], [to, x]), terminus(from, x), terminus(to, x)]));

const terminus = (time: number, x: number): Piece => region('land', 22, [time, x]);

/** A beam ship between two shielded escorts. */
const battery = (time: number, x: number): Piece =>
  together(
    single(time, arclight, x, visit(100, 4.5)),
    wave(time, auk, { lanes: [x - 26, x + 26], path: visit(170, 4.5) }),
  );

const minefield = (time: number, x: number): Piece =>
  wave(time, urchin, { lanes: [x, x - 26, x + 26, x], gap: 0.2, path: straight(84) });

const supply = (time: number, x: number, carries = powerUp): Piece =>
  wave(time, courier, { lanes: [x], path: straight(80, 8), carries });

/** A section with the ribbon up its middle, between two times. */
const ascent = (
  heading: Omit<SectionHeading, 'groundSpeed'>,
  script: Piece[],
  from = 0,
  to = heading.lasts,
): Draft<Section> =>
  section({ ...heading, groundSpeed: GROUND_SPEED }, [
    region('track', RIBBON_RADIUS, [from, CENTRE], [to, CENTRE]),
    ...script,
  ]);

/** The elevator's own guards, one kind at a time. */
const nightSide = ascent(
  { name: 'night side', lasts: 17.5 },
  [
    wing(-6.5, 304),
    region('land', 28, [-3.4, 70], [-2.6, 70]),
    wing(0.5, 56),
    wings(13.5),
    notice(0.2, 'stage', 2.6),
    sickles(1, lane(1), slant, 4),
    cars(2, CENTRE, 3),
    sickles(3.2, lane(7), slant),
    outpost(4.6, 290),
    single(5.5, bolas, lane(3), straight(74)),
    sickles(6.6, lane(6)),
    outpost(8, 70),
    single(9, satellite, lane(5), visit(190, 5)),
    sickles(10, lane(2), corkscrew),
    cars(11, CENTRE, 3),
    wave(12.5, hornet, { lanes: [lane(1), lane(7), lane(2), lane(6)], gap: 0.3, path: pounce }),
    single(13.5, bolas, lane(6), straight(74)),
    sickles(14.7, lane(1)),
    sickles(16.2, lane(7), slant),
  ],
  -14,
);

/** Old enemies in new company, over three lines of traffic. */
const freightLines = ascent({ name: 'freight lines', lasts: 21 }, [
  rails(-0.6, 15),
  battery(0.3, lane(3)),
  cars(1, RAILS[1], 2, gunWagon),
  sickles(2.6, lane(7)),
  cars(5.2, RAILS[0], 3),
  minefield(5.5, lane(5)),
  wave(6.5, vampire, { lanes: [lane(2), lane(6)], gap: 0.8, path: stoop }),
  supply(7.5, lane(3)),
  sickles(8.6, lane(7), slant),
  battery(10, lane(5)),
  cars(10.5, RAILS[0], 2, gunWagon),
  sickles(12, lane(1), slant),
  minefield(13.5, lane(2)),
  cars(14, CENTRE, 3),
  wave(15, vampire, { lanes: [lane(7), lane(1)], gap: 0.8, path: stoop }),
  wings(17.5),
  sickles(17, lane(2)),
  sickles(19, lane(6), corkscrew),
]);

const midboss = ascent({ name: 'steeplejack', lasts: 38, gate: 'midboss' }, [
  ...[3, 10, 17, 24].map((time, index) => wing(time, index % 2 ? 304 : 56, 36 + index * 5)),
  wings(30),
  wings(31.6),
  single(0, steeplejack, CENTRE, path([0, 0, BELOW + 110], [1.4, 0, BELOW - 20], [3.6, 0, 120])),
]);

/** The quiet stretch, over the stage's landmark: gardens under glass, halfway up. */
const midway = ascent({ name: 'midway', lasts: 13 }, [
  region('land', 24, [1.5, -40], [1.5, 400]),
  region('land', 60, [-1.2, CENTRE], [4.2, CENTRE]),
  region('peak', 128, [1.5, CENTRE]),
  ...[-1, 1].flatMap((side) => [
    region('peak', 46, [-0.6, CENTRE + side * 122]),
    region('peak', 46, [3.6, CENTRE + side * 122]),
    region('peak', 84, [1.5, CENTRE + side * 270]),
  ]),
  wings(6.4),
  sickles(0, lane(1), slant, 3),
  single(0, satellite, lane(5), straight(66)),
  single(3, satellite, lane(2), straight(66)),
  supply(4.5, lane(5)),
  minefield(6.5, lane(4)),
  single(8, satellite, lane(6), straight(66)),
  supply(9.5, lane(2), spareBomb),
  sickles(11, lane(2), corkscrew),
]);

/** Everything at once, up to the rock where the ribbon ends. */
const counterweight = ascent(
  { name: 'counterweight', lasts: 24 },
  [
    wing(3, 304),
    region('track', 150, [17, CENTRE]),
    region('land', 60, [14.6, CENTRE], [15.4, CENTRE]),
    single(0, frigate, lane(4), visit(110, 6)),
    outpost(1, 62),
    sickles(2, lane(7)),
    wave(3.5, boulder, { lanes: [lane(2), lane(6), lane(3)], gap: 0.9, path: straight(92, 6) }),
    outpost(6, 298, mortar),
    cars(6.5, CENTRE, 3),
    wave(7.5, bolas, { lanes: [lane(2), lane(6)], gap: 1.2, path: straight(80) }),
    sickles(9, lane(1), slant),
    wave(10.5, hornet, { lanes: [lane(7), lane(5), lane(3), lane(1)], gap: 0.3, path: pounce }),
    battery(11.5, lane(5)),
    wave(13, boulder, { lanes: [lane(1), lane(3), lane(7)], gap: 0.9, path: straight(92, 6) }),
    single(15.5, frigate, lane(3), visit(120, 4.5)),
    outpost(16.8, 268),
    outpost(17.4, 96, mortar),
    sickles(18, lane(7)),
    wave(19.5, boulder, { lanes: [lane(6), lane(2)], gap: 0.9, path: straight(110, 6) }),
    sickles(21, lane(1)),
    sickles(22.4, lane(6), slant),
  ],
  0,
  17,
);

const fortress = section({ name: 'corona', lasts: 152, groundSpeed: GROUND_SPEED, gate: 'boss' }, [
  notice(0.2, 'warning', 2.8),
  single(1, corona, CENTRE, path([0, 0, -190], [4, 0, 168])),
]);

export const elevator: Draft<Stage> = {
  name: 'elevator',
  power: 5,
  medals: { downed: 0.8, bestCatch: byDifficulty(20, 30, 40, 50) },
  sections: [nightSide, freightLines, midboss, midway, counterweight, fortress],
};
