import { byDifficulty, type Draft } from '../../core/difficulty';
import type { Stage } from '../../core/rules/stages';
import { degrees } from '../kit/guns';
import { ABOVE, path, straight, visit } from '../kit/paths';
import { CENTRE, file, lane, notice, prop, region, section, single, together, wave, type Piece } from '../kit/sections';
import { powerUp, spareBomb } from '../pickups';
import { albatross } from './albatross';
import { cormorant } from './cormorant';
import { balloon, battery, cadet, courier, cutter, dart, gunship, hornet, pelican, warden } from './enemies';

const GROUND_SPEED = 36;

/** Down one side and out across the middle. */
const swoop = path([0, 0, ABOVE], [1.3, 8, 130], [2.5, 120, 270], [3.7, 340, 300]);
/** Down, a tight turn inward, and back up. */
const hook = path([0, 0, ABOVE], [1.4, 0, 170], [2.1, 46, 240], [2.8, 92, 170], [4.2, 104, ABOVE]);
const weave = path([0, 0, ABOVE], [1.3, 40, 90], [2.6, -14, 250], [3.9, 40, 410], [5.2, 0, 580]);
const dive = straight(135);
const pounce = straight(190);
const wander = path([0, 0, ABOVE], [2, 30, 90], [4.5, 110, 190], [7, 40, 300], [10, 90, 480]);

const emplacement = (time: number, x: number): Piece => together(prop(time, 'gun-pit', x), single(time, battery, x));

const supply = (time: number, x: number, carries = powerUp): Piece =>
  wave(time, courier, { lanes: [x], path: wander, carries });

/** The ship leaves its carrier, and learns to steer against targets that do not shoot back. */
const takeOff = section({ name: 'take-off', lasts: 15, groundSpeed: GROUND_SPEED }, [
  region('water', 78, [-24, CENTRE], [-9, CENTRE]),
  prop(-15.6, 'home-carrier', CENTRE),
  region('land', 46, [-9, 14], [-5.5, 52]),
  region('land', 30, [-13.5, 372], [-11.5, 348]),
  region('land', 52, [-3, 336], [2, 310]),
  region('peak', 44, [-1, 346]),
  prop(-6.2, 'village', 44, degrees(20)),
  region('land', 20, [4.5, 110]),
  region('land', 48, [9, 20], [12, 56]),
  notice(0.2, 'stage', 2.6),
  notice(0.2, 'drag', 7),
  wave(1.2, cadet, { lanes: file(lane(2), 4), gap: 0.35, path: swoop }),
  wave(3.6, cadet, { lanes: file(lane(6), 4), gap: 0.35, path: swoop }),
  wave(6, cadet, { lanes: [lane(4), lane(3), lane(5), lane(2), lane(6)], gap: 0.16, path: dive }),
  supply(7, lane(3)),
  wave(9, dart, { lanes: file(lane(7), 4), gap: 0.32, path: hook }),
  wave(11.4, dart, { lanes: file(lane(1), 4), gap: 0.32, path: hook }),
  wave(13.2, cadet, { lanes: file(lane(5), 5), gap: 0.3, path: weave }),
]);

/** Slow rosettes and little else, so there is room to try a first loop. */
const firstLoop = section({ name: 'first loop', lasts: 19, groundSpeed: GROUND_SPEED }, [
  region('land', 56, [2, 340], [6, 322]),
  prop(4, 'village', 318, degrees(-35)),
  region('land', 16, [7.5, 196], [8.3, 176]),
  region('land', 40, [12, 30], [14, 70]),
  single(0, pelican, lane(3), visit(96, 8, 30)),
  notice(2.4, 'loop', 15),
  wave(4.5, cadet, { lanes: file(lane(7), 3), gap: 0.4, path: hook }),
  single(7, pelican, lane(6), visit(110, 7, 26)),
  wave(9.5, cadet, { lanes: file(lane(1), 3), gap: 0.4, path: hook }),
  wave(13, balloon, { lanes: [lane(3), lane(2), lane(4)], gap: 0.4, path: straight(62) }),
  wave(16, dart, { lanes: file(lane(6), 5), gap: 0.3, path: swoop }),
  wave(18.2, cadet, { lanes: file(lane(2), 3), gap: 0.35, path: weave }),
]);

/** Guns on the shores and boats in the channel between them. */
const strait = section({ name: 'the strait', lasts: 24, groundSpeed: GROUND_SPEED }, [
  region('land', 62, [0, 44], [5, 62]),
  region('peak', 46, [3, 4]),
  emplacement(0.4, 70),
  emplacement(3.6, 92),
  region('land', 64, [6, 318], [13, 306]),
  region('peak', 50, [9.5, 362]),
  emplacement(6.6, 290),
  emplacement(9.2, 272),
  prop(12.2, 'airstrip', 312, degrees(-14)),
  region('water', 44, [-8, 186], [14, 180]),
  region('land', 54, [14.5, 40], [17.5, 66]),
  emplacement(15.4, 74),
  prop(17.6, 'village', 48, degrees(70)),
  single(2, cutter, 176, straight(16)),
  single(8.5, cutter, 190, straight(16)),
  single(12.5, cutter, 166, straight(16)),
  wave(1, hornet, { lanes: [lane(5), lane(6)], gap: 0.5, path: pounce }),
  single(4, gunship, lane(5), visit(130, 4.5, 20)),
  wave(6.5, dart, { lanes: file(lane(1), 5), gap: 0.3, path: swoop }),
  supply(9.5, lane(5)),
  wave(11, hornet, { lanes: [lane(2), lane(4), lane(6)], gap: 0.4, path: pounce }),
  single(13.5, gunship, lane(2), visit(150, 4.5, 30)),
  wave(15.5, dart, { lanes: file(lane(7), 5), gap: 0.3, path: hook }),
  wave(18.5, dart, { lanes: [lane(2), lane(6), lane(3), lane(5), lane(4)], gap: 0.22, path: dive }),
  wave(21, cadet, { lanes: file(lane(2), 5), gap: 0.28, path: swoop }),
  wave(22.8, cadet, { lanes: file(lane(7), 3), gap: 0.28, path: hook }),
]);

const midboss = section({ name: 'cormorant', lasts: 28, groundSpeed: GROUND_SPEED, gate: 'midboss' }, [
  region('land', 44, [0, 352], [4, 330]),
  region('land', 22, [6, 84]),
  region('land', 50, [11, 6], [16, 30]),
  region('land', 18, [17, 250], [18, 268]),
  region('land', 46, [22, 350], [25, 322]),
  single(0.4, cormorant, CENTRE, path([0, 0, -120], [2.2, 0, 140])),
]);

/** The quiet stretch, over the stage's landmark: a lighthouse on the rim of a drowned crater. */
const atoll = section({ name: 'the atoll', lasts: 15, groundSpeed: GROUND_SPEED }, [
  region('land', 128, [-1, 186]),
  region('water', 58, [-1, 180]),
  region('water', 11, [-2, 160], [-5.6, 112]),
  region('peak', 44, [1.8, 160], [1.4, 232]),
  prop(-2.6, 'lighthouse', 266),
  prop(-0.9, 'wreck', 176, degrees(52)),
  prop(-0.6, 'village', 84, degrees(100)),
  region('land', 30, [8, 24], [10, 50]),
  wave(0, cadet, { lanes: file(lane(1), 3), gap: 0.3, path: swoop }),
  wave(0, balloon, { lanes: [lane(6), lane(5), lane(7)], gap: 0.4, path: straight(66) }),
  single(1.5, warden, lane(3), straight(50)),
  wave(5, balloon, { lanes: [lane(2), lane(1), lane(3)], gap: 0.4, path: straight(66) }),
  single(6.5, warden, lane(5), straight(50)),
  supply(9, lane(5), spareBomb),
  wave(12, cadet, { lanes: file(lane(3), 5), gap: 0.3, path: weave }),
  wave(14, cadet, { lanes: file(lane(7), 3), gap: 0.3, path: swoop }),
]);

/** The busiest stretch, and so the place to learn the bomb. */
const armada = section({ name: 'the armada', lasts: 23, groundSpeed: GROUND_SPEED }, [
  region('water', 96, [-10, 170], [9, 170]),
  region('land', 50, [3, 362], [8, 334]),
  emplacement(7, 318),
  region('land', 58, [11, 30], [14, 52]),
  region('peak', 40, [13, 6]),
  emplacement(11.6, 66),
  wave(0, cutter, { lanes: [170, 112, 228], gap: 0.9, path: straight(14) }),
  wave(1.5, gunship, { lanes: [lane(2), lane(6)], gap: 0.6, path: visit(120, 6, 16) }),
  notice(4, 'bomb', 6),
  wave(3.5, dart, { lanes: file(lane(1), 5), gap: 0.3, path: hook }),
  wave(4.6, dart, { lanes: file(lane(7), 5), gap: 0.3, path: hook }),
  single(8, pelican, lane(4), visit(100, 6)),
  wave(10, hornet, { lanes: [lane(1), lane(7), lane(2), lane(6)], gap: 0.35, path: pounce }),
  supply(12.5, lane(3)),
  wave(13.5, dart, { lanes: file(lane(6), 6), gap: 0.26, path: swoop }),
  single(15, gunship, lane(3), visit(140, 3.5, 40)),
  wave(16.5, dart, { lanes: file(lane(2), 6), gap: 0.26, path: swoop }),
  wave(19.4, cadet, { lanes: [lane(4), lane(3), lane(5), lane(2), lane(6), lane(1), lane(7)], gap: 0.12, path: dive }),
  wave(21.6, cadet, { lanes: [lane(1), lane(7), lane(1), lane(7)], gap: 0.4, path: hook }),
]);

const flagship = section({ name: 'albatross', lasts: 92, groundSpeed: 48, gate: 'boss' }, [
  ...[0, 14, 29, 45, 60, 76].flatMap((time, index) => [
    region('land', 54 + (index % 3) * 12, [time, index % 2 ? 350 : 6], [time + 4, index % 2 ? 326 : 30]),
    region('peak', 46, [time + 2, index % 2 ? 362 : -4]),
    region('land', 40 + (index % 2) * 14, [time + 6, index % 2 ? 4 : 356], [time + 9, index % 2 ? 22 : 344]),
    region('land', 15, [time + 11, 120 + index * 26]),
  ]),
  notice(0.2, 'warning', 2.8),
  single(1.2, albatross, CENTRE, path([0, 0, -150], [3, 0, 124])),
]);

export const islands: Draft<Stage> = {
  name: 'islands',
  power: 1,
  medals: { downed: 0.85, bestCatch: byDifficulty(12, 20, 25, 30) },
  sections: [takeOff, firstLoop, strait, midboss, atoll, armada, flagship],
};
