import { byDifficulty, type Draft } from '../../core/difficulty';
import type { Stage } from '../../core/rules/stages';
import { courier } from '../islands/enemies';
import { degrees } from '../kit/guns';
import { ABOVE, path, straight, visit } from '../kit/paths';
import { CENTRE, file, gust, lane, notice, prop, region, section, single, wave, type Piece } from '../kit/sections';
import { powerUp, spareBomb } from '../pickups';
import { conductor } from './conductor';
import { anemometer, anvil, arclight, linesman, rainmaker, scud, sonde } from './enemies';
import { shrike } from './shrike';

const GROUND_SPEED = 52;

/** A full loop in the upper field, and away across it: the rival's squadron flies as it does. */
const curl = path(
  [0, 0, ABOVE],
  [1.3, 10, 170],
  [1.9, 80, 240],
  [2.5, 150, 170],
  [3.1, 80, 100],
  [3.7, 20, 170],
  [5.6, 340, 330],
);
const slant = path([0, 0, ABOVE], [1.2, 30, 110], [2.4, 170, 230], [3.6, 380, 270]);
/** Down, and thrown back up by the storm. */
const updraught = path([0, 0, ABOVE], [1.5, 14, 220], [2.1, 60, 270], [2.7, 104, 210], [4, 120, ABOVE]);
const traverse = path([0, 0, ABOVE], [1.4, 10, 64], [6.4, 240, 96], [8, 270, ABOVE - 20]);
const adrift = path([0, 0, ABOVE], [2.5, 24, 100], [5, -6, 270], [7.5, 26, 440]);

const scuds = (time: number, number: number, route = slant, count = 6): Piece =>
  wave(time, scud, { lanes: file(lane(number), count), gap: 0.27, path: route });

const sondes = (time: number, ...numbers: number[]): Piece =>
  wave(time, sonde, { lanes: numbers.map(lane), gap: 0.55, path: adrift });

const arclights = (time: number, y: number, ...numbers: number[]): Piece =>
  wave(time, arclight, { lanes: numbers.map(lane), gap: 0.8, path: visit(y, 4.2) });

/** Never let one reach the ship while another beam burns: between them they can shut it in. */
const fences = (time: number, ...numbers: number[]): Piece =>
  wave(time, linesman, { lanes: numbers.map(lane), gap: 2, path: straight(92) });

const supply = (time: number, number: number, carries = powerUp): Piece =>
  wave(time, courier, { lanes: [lane(number)], path: adrift, carries });

/** `strength` is in degrees a second, on normal. */
const blow = (time: number, strength: number): Piece =>
  gust(
    time,
    byDifficulty(degrees(strength * 0.7), degrees(strength), degrees(strength * 1.15), degrees(strength * 1.3)),
  );

/** On this ground a peak is a tower of cloud, and a track is a whirl. */
const tower = (time: number, x: number): Piece => region('peak', 50, [time, x]);

/** The first beams come one at a time, in still air. */
const squallLine = section({ name: 'squall line', lasts: 21, groundSpeed: GROUND_SPEED }, [
  tower(-7, 30),
  tower(-1, 330),
  tower(8, 50),
  notice(0.2, 'stage', 2.6),
  sondes(0.6, 3, 5),
  scuds(2.4, 1),
  arclights(4, 100, 5),
  notice(4.6, 'beam', 5),
  scuds(6.4, 7, updraught),
  arclights(8.6, 110, 2, 6),
  scuds(10.4, 2, curl, 7),
  supply(11, 5),
  arclights(12.2, 90, 4),
  scuds(13.6, 7),
  fences(14.4, 3, 5),
  sondes(16, 2, 4),
  scuds(16.6, 6, curl),
  scuds(18.6, 1, updraught),
]);

/** Rain shows what the wind does: first one way, then the other. */
const windShear = section({ name: 'wind shear', lasts: 24, groundSpeed: GROUND_SPEED }, [
  region('track', 70, [4, 250]),
  tower(12, 20),
  blow(0.4, 15),
  notice(1.2, 'wind', 5),
  single(0, rainmaker, lane(1), traverse),
  scuds(2.4, 6, curl),
  single(3.6, rainmaker, lane(2), traverse),
  sondes(5, 2, 3),
  blow(7.5, -15),
  single(7, rainmaker, lane(7), traverse),
  single(8.4, anemometer, lane(5), straight(58)),
  scuds(9.6, 1, updraught),
  scuds(12, 7, curl, 7),
  arclights(13, 100, 2),
  blow(15, 17),
  wave(15, rainmaker, { lanes: [lane(1), lane(7)], gap: 1.2, path: traverse }),
  sondes(17, 4, 2),
  scuds(18.6, 2),
  blow(21, 0),
  scuds(21.2, 6, updraught),
]);

const midboss = section({ name: 'conductor', lasts: 32, groundSpeed: GROUND_SPEED, gate: 'midboss' }, [
  tower(3, 340),
  tower(11, 10),
  single(0.4, conductor, CENTRE, path([0, 0, -130], [2.4, 0, 130])),
]);

/** The quiet stretch: the storm opens on a moonlit sea, and a weather station left to rust on its rock. */
const eye = section({ name: 'the eye', lasts: 16, groundSpeed: 40 }, [
  region('track', 230, [-1, CENTRE]),
  region('water', 150, [-1, CENTRE]),
  region('land', 44, [-1.3, 196], [-0.6, 170]),
  region('land', 9, [-3.2, 120]),
  prop(-1, 'weather-station', 184, degrees(14)),
  scuds(0, 7, slant, 3),
  sondes(0, 2, 6, 1),
  single(2.4, anemometer, lane(6), straight(54)),
  sondes(5, 3, 7),
  single(7.4, anemometer, lane(2), straight(54)),
  supply(9, 5, spareBomb),
  sondes(11, 6, 4),
  scuds(13.6, 1, curl, 5),
]);

/** The worst of the storm: beams and wind together. */
const eyewall = section({ name: 'eyewall', lasts: 27, groundSpeed: 70 }, [
  tower(2, 20),
  tower(6, 340),
  region('track', 70, [13, 90]),
  blow(0.5, -13),
  single(0, anvil, lane(4), visit(104, 6.4)),
  scuds(2, 7, updraught),
  scuds(4.4, 1, updraught),
  single(5.4, rainmaker, lane(7), traverse),
  arclights(7.4, 96, 1, 7, 4),
  blow(9, 16),
  scuds(9.4, 6, curl, 7),
  supply(11, 3),
  scuds(12, 2),
  single(13.4, anvil, lane(5), visit(110, 5.4)),
  single(14.6, rainmaker, lane(1), traverse),
  blow(16.5, -16),
  sondes(16.6, 2, 3),
  scuds(17, 7, curl),
  fences(18.4, 5, 3),
  single(19.4, rainmaker, lane(7), traverse),
  scuds(21, 1, curl),
  blow(24, 0),
  scuds(23.4, 1),
  scuds(24.6, 7),
]);

const duel = section({ name: 'shrike', lasts: 106, groundSpeed: 84, gate: 'boss' }, [
  ...[3, 17, 30, 44, 58, 73].flatMap((time, index) => [
    region('track', 120, [time, index % 2 ? 240 : 120]),
    tower(time + 7, index % 2 ? 20 : 340),
  ]),
  notice(0.2, 'warning', 2.8),
  single(1, shrike, CENTRE, path([0, -120, -90], [1, -110, 150], [1.7, 0, 250], [2.4, 90, 160], [3.2, 0, 80])),
]);

export const storm: Draft<Stage> = {
  name: 'storm',
  power: 4,
  medals: { downed: 0.8, bestCatch: byDifficulty(20, 30, 35, 40) },
  sections: [squallLine, windShear, midboss, eye, eyewall, duel],
};
