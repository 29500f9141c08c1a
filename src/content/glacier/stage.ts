import { byDifficulty, type Draft } from '../../core/difficulty';
import type { Stage } from '../../core/rules/stages';
import { courier } from '../islands/enemies';
import { degrees } from '../kit/guns';
import { ABOVE, path, straight, visit } from '../kit/paths';
import { CENTRE, file, lane, notice, prop, region, section, single, together, wave, type Piece } from '../kit/sections';
import { powerUp, spareBomb } from '../pickups';
import { auk, dish, drone, orca, rime, skua, snowcat, sower, urchin } from './enemies';
import { narwhal } from './narwhal';
import { rookery } from './rookery';

const GROUND_SPEED = 40;

/** A long slant across the field. */
const glide = path([0, 0, ABOVE], [1.4, 40, 110], [2.8, 170, 250], [4, 380, 330]);
/** Down the side, round through the middle, and out by the way it came. */
const wheel = path([0, 0, ABOVE], [1.3, 0, 150], [2.2, 70, 260], [3.1, 150, 170], [3.9, 70, 70], [5.2, -150, 60]);
/** Comes low and lingers, within reach of a loop. */
const escort = path([0, 0, ABOVE], [2.4, 0, 210], [6.5, 0, 340], [9, 0, 720]);
const traverse = path([0, 0, ABOVE], [1.6, 10, 60], [4, 130, 120], [6.4, 260, 100], [8.4, 400, 40]);
const drift = straight(62);

const flight = (time: number, x: number, route = glide): Piece =>
  wave(time, skua, { lanes: file(x, 5), gap: 0.28, path: route });

/** Things in a V, with its point at `x` and `ranks` more on each side. */
const vee = (time: number, kind: typeof skua, x: number, route = straight(150), ranks = 2, lag = 0.2): Piece =>
  together(
    single(time, kind, x, route),
    ...Array.from({ length: ranks }, (_, rank) =>
      wave(time + (rank + 1) * lag, kind, { lanes: [x - 34 * (rank + 1), x + 34 * (rank + 1)], path: route }),
    ),
  );

/** Drones from the carrier, which is still out of sight: one file down each side. */
const scouts = (time: number): Piece =>
  together(
    ...[2, 6].map((number) => wave(time, drone, { lanes: file(lane(number), 4), gap: 0.3, path: straight(90) })),
  );

const escorts = (time: number, x: number): Piece => vee(time, auk, x, escort, 1, 0.6);
const mines = (time: number, x: number): Piece => vee(time, urchin, x, drift, 1, 0.55);

/** A submarine, and the open water that it sails down. */
const surfacing = (time: number, x: number): Piece =>
  together(region('water', 30, [time - 5.5, x], [time + 1, x]), single(time, orca, x, straight(12)));

/** Snowcats in line, and the trail that they follow. */
const convoy = (time: number, x: number): Piece =>
  together(
    region('track', 9, [time - 12, x], [time + 5, x]),
    wave(time, snowcat, { lanes: file(x, 3), gap: 1.2, path: straight(16) }),
  );

const radar = (time: number, x: number): Piece => together(prop(time, 'radar-pad', x), single(time, dish, x));

const supply = (time: number, x: number, carries = powerUp): Piece =>
  wave(time, courier, { lanes: [x], path: straight(70, 8), carries });

/** Shields, over floes on black water. */
const packIce = section({ name: 'pack ice', lasts: 20, groundSpeed: GROUND_SPEED }, [
  region('water', 50, [-20, 220], [-10, 150]),
  region('land', 34, [-7, 300], [-6, 330]),
  region('land', 40, [3, 20], [4.4, 40]),
  region('land', 26, [16, 320]),
  notice(0.2, 'stage', 2.6),
  flight(1.2, lane(1)),
  escorts(3, lane(5)),
  notice(4.4, 'shield', 6),
  flight(5.4, lane(7), wheel),
  surfacing(7.5, 110),
  vee(8.6, skua, lane(5)),
  escorts(10.5, lane(2)),
  supply(11.5, lane(5)),
  flight(12.6, lane(7)),
  surfacing(14, 240),
  flight(15, lane(1), wheel),
  escorts(16.5, lane(4)),
  flight(18.4, lane(7)),
]);

/** Mines, first in threes to be looped and then in rows as they are laid. */
const minefield = section({ name: 'the minefield', lasts: 20, groundSpeed: GROUND_SPEED }, [
  region('water', 24, [0, 250], [7, 150]),
  region('land', 40, [3, 366], [4.5, 350]),
  region('land', 22, [3, 60]),
  mines(0, lane(3)),
  notice(2, 'mine', 6),
  mines(2.4, lane(6)),
  flight(3.5, lane(1)),
  single(5, sower, lane(1), traverse),
  vee(7.5, skua, lane(5)),
  surfacing(9, 90),
  single(10.5, sower, lane(7), traverse),
  flight(12, lane(1), wheel),
  mines(13, lane(2)),
  escorts(14.5, lane(6)),
  surfacing(13.5, 270),
  flight(17, lane(7)),
  vee(18.6, skua, lane(3)),
]);

const icebreaker = section({ name: 'narwhal', lasts: 32, groundSpeed: GROUND_SPEED, gate: 'midboss' }, [
  region('water', 44, [-7, CENTRE], [26, CENTRE]),
  region('land', 36, [8, 14], [9.5, 30]),
  region('land', 40, [19, 346]),
  single(0.2, narwhal, CENTRE, path([0, 0, -130], [2.6, 0, 150])),
]);

/** The quiet stretch, over the stage's landmark: a liner that the ice has held for a century. */
const liner = section({ name: 'the liner', lasts: 15, groundSpeed: GROUND_SPEED }, [
  prop(2, 'frozen-liner', 176, degrees(-28)),
  wave(0, skua, { lanes: [lane(1), lane(7)], path: glide }),
  single(0.3, rime, lane(5), visit(100, 5)),
  notice(2, 'freeze', 6),
  mines(3, lane(2)),
  single(6.5, rime, lane(2), visit(120, 5, 20)),
  supply(8, lane(5), spareBomb),
  mines(10, lane(6)),
  flight(13, lane(1), wheel),
]);

/** Over the ice cliff and up the glacier, whose one region runs to the end of the stage. */
const icefall = section({ name: 'the icefall', lasts: 20, groundSpeed: GROUND_SPEED }, [
  region('land', 760, [15, CENTRE], [190, CENTRE]),
  region('water', 20, [-5.2, -80], [-5, 440]),
  region('peak', 56, [2, 0], [6, 20]),
  region('peak', 50, [9, 350], [12, 330]),
  region('peak', 34, [17, 70]),
  flight(0.5, lane(7)),
  escorts(1.5, lane(3)),
  single(3.5, rime, lane(6), visit(110, 4.5)),
  vee(5.5, skua, lane(3)),
  convoy(8.5, 130),
  single(8, sower, lane(7), traverse),
  flight(10.5, lane(1), wheel),
  supply(12, lane(3)),
  single(13, rime, lane(2), visit(100, 4)),
  flight(15, lane(7), wheel),
  scouts(16.5),
  convoy(17, 250),
  mines(18, lane(2)),
]);

/** The carrier's radar station, with all that guards it. */
const station = section({ name: 'the listening post', lasts: 19, groundSpeed: GROUND_SPEED }, [
  region('peak', 50, [3, 366], [7, 350]),
  region('peak', 54, [9, -6], [14, 10]),
  radar(1, 90),
  prop(3.2, 'polar-camp', 170, degrees(12)),
  radar(5, 250),
  prop(7.6, 'polar-camp', 250, degrees(-78)),
  radar(9, 130),
  scouts(2),
  escorts(4, lane(3)),
  flight(6.5, lane(1), wheel),
  mines(7.5, lane(6)),
  single(10, rime, lane(5), visit(120, 4)),
  scouts(11.5),
  escorts(12.5, lane(5)),
  flight(14.5, lane(1)),
  scouts(16),
  vee(17.6, skua, CENTRE, straight(170), 3),
]);

const carrier = section({ name: 'rookery', lasts: 104, groundSpeed: 50, gate: 'boss' }, [
  ...Array.from({ length: 12 }, (_, index) => {
    const x = CENTRE + (index % 2 ? 1 : -1) * (190 - (index % 3) * 45);
    return region('peak', 62 - (index % 3) * 14, [index * 8.5, x], [index * 8.5 + 2.5, x + 20]);
  }),
  notice(0.2, 'warning', 2.8),
  single(0.8, rookery, CENTRE, path([0, 0, -170], [3.4, 0, 134])),
]);

export const glacier: Draft<Stage> = {
  name: 'glacier',
  power: 3,
  medals: { downed: 0.8, bestCatch: byDifficulty(20, 30, 40, 50) },
  sections: [packIce, minefield, icebreaker, liner, icefall, station, carrier],
};
