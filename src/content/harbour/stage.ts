/** The city fills whatever is not marked: `land` is dockyard, `peak` is downtown, and `track` is motorway. */
import { byDifficulty, type Draft } from '../../core/difficulty';
import type { Stage } from '../../core/rules/stages';
import { courier } from '../islands/enemies';
import { degrees } from '../kit/guns';
import { ABOVE, path, straight, visit } from '../kit/paths';
import { CENTRE, file, lane, notice, prop, region, section, single, together, wave, type Piece } from '../kit/sections';
import { powerUp, spareBomb } from '../pickups';
import { barge, lantern, launcher, moth, prowler, skimmer, vampire, watchpost } from './enemies';
import { nightjar } from './nightjar';
import { sovereign, sovereignEntrance } from './sovereign';

const GROUND_SPEED = 44;
/** Beyond the sides of the widest screen. */
const WEST = -520;
const EAST = 880;

/** Down one side, and away across the far one. */
const slant = path([0, 0, ABOVE], [1.2, 24, 110], [2.3, 150, 250], [3.5, 380, 330]);
/** In toward the middle, and back out by its own side. */
const feint = path([0, 0, ABOVE], [1.2, 70, 100], [2.1, 90, 220], [3, 10, 290], [4, -150, 310]);
/** A shallow dive that pulls out high. */
const bombRun = path([0, 0, ABOVE], [1.1, 10, 90], [2.2, 70, 170], [3.3, 130, 90], [4.4, 140, ABOVE]);
const drift = straight(64, 5);

const post = (time: number, x: number): Piece =>
  together(region('land', 12, [time, x]), prop(time, 'harbour-redoubt', x), single(time, watchpost, x));

const supply = (time: number, x: number, carries = powerUp): Piece =>
  wave(time, courier, { lanes: [x], path: straight(72, 12), carries });

const moths = (time: number, number: number, route = slant): Piece =>
  wave(time, moth, { lanes: file(lane(number), 5), gap: 0.28, path: route });

const spearhead = (time: number, ...numbers: number[]): Piece =>
  wave(time, moth, { lanes: numbers.map(lane), gap: 0.16, path: straight(150) });

const lanterns = (time: number, ...numbers: number[]): Piece =>
  wave(time, lantern, { lanes: numbers.map(lane), gap: 0.45, path: drift });

/** A freighter at a quay, under two cranes. `side` is the way from the water to the land. */
const berth = (time: number, quay: number, side: number): Piece =>
  together(
    prop(time, 'harbour-freighter', quay - side * 21, side > 0 ? 0 : degrees(180)),
    ...[-0.7, 0.5].map((offset) => prop(time + offset, 'harbour-crane', quay + side * 12, degrees(-90 * side))),
  );

/** In over the suburbs and the stadium, to meet the searchlights one at a time. */
const curfew = section({ name: 'curfew', lasts: 21, groundSpeed: GROUND_SPEED }, [
  region('water', 34, [-15, WEST], [-11, 120]),
  region('water', 34, [-11, 120], [-2, EAST]),
  region('track', 11, [-20, 300], [-3, 10]),
  region('track', 11, [-3, 10], [6, WEST]),
  prop(-2, 'harbour-stadium', 236, degrees(18)),
  region('water', 22, [15, WEST], [11.5, EAST]),
  notice(0.2, 'stage', 2.6),
  wave(1, { ...moth, guns: [] }, { lanes: file(lane(2), 5), gap: 0.28, path: slant }),
  moths(3, 6),
  post(3.4, 96),
  notice(5, 'searchlight', 7),
  moths(5.8, 7, feint),
  post(8, 272),
  moths(8.4, 1, feint),
  supply(9.5, lane(3)),
  spearhead(11, 4, 3, 5, 2, 6),
  single(12, prowler, lane(2), visit(120, 5, 30)),
  lanterns(13.5, 5, 6, 4),
  post(16, 84),
  post(17, 280),
  moths(16.5, 6),
  moths(19.2, 2),
]);

/** Lorries come down the motorway between the towers. */
const downtown = section({ name: 'downtown', lasts: 24, groundSpeed: GROUND_SPEED }, [
  region('peak', 230, [3, 150], [15, 210]),
  region('track', 14, [-4, WEST], [-2, 150]),
  region('track', 14, [-2, 150], [-3.5, EAST]),
  region('track', 14, [-2, 150], [20, 150]),
  region('track', 14, [20, 150], [23, WEST]),
  wave(2.6, launcher, { lanes: [150, 150], gap: 1.8, path: straight(14) }),
  notice(3.6, 'missile', 7),
  moths(2, 7, feint),
  single(5.5, vampire, lane(6), bombRun),
  post(6.5, 276),
  moths(7, 1),
  single(8.5, vampire, lane(2), bombRun),
  wave(10, launcher, { lanes: [150, 150, 150], gap: 1.6, path: straight(14) }),
  single(11, prowler, lane(6), visit(140, 5, 24)),
  lanterns(12, 2, 1, 3),
  spearhead(14, 6, 5, 7, 4),
  post(15.5, 66),
  wave(16.5, vampire, { lanes: [lane(1), lane(7)], gap: 0.6, path: bombRun }),
  moths(18.5, 6),
  moths(20.4, 2, feint),
  spearhead(22.4, 4, 3, 5),
]);

const midboss = section({ name: 'nightjar', lasts: 31, groundSpeed: GROUND_SPEED, gate: 'midboss' }, [
  region('water', 62, [-3, EAST], [3, 250]),
  region('water', 62, [3, 250], [11, 110]),
  region('water', 76, [11, 110], [20, 200]),
  region('water', 122, [21, 190], [31, CENTRE]),
  region('peak', 90, [10, 340], [15, 350]),
  region('track', 9, [4, WEST], [8.5, EAST]),
  single(0.4, nightjar, CENTRE, path([0, 0, -110], [2.4, 0, 104])),
]);

/** The quiet stretch, over the stage's landmark: a suspension bridge across the river's mouth. */
const bridge = section({ name: 'the bridge', lasts: 15, groundSpeed: 36 }, [
  region('water', 150, [-5, CENTRE], [3, CENTRE]),
  region('water', 130, [3, CENTRE], [15, CENTRE]),
  region('water', 70, [4, CENTRE], [9, EAST]),
  region('peak', 110, [5, -20], [11, -10]),
  region('track', 13, [-1, WEST], [-1, EAST]),
  prop(-1, 'harbour-bridge', CENTRE),
  lanterns(0, 2, 3, 1),
  wave(0, moth, { lanes: file(lane(7), 3), gap: 0.3, path: feint }),
  single(3.4, barge, 240, straight(2)),
  lanterns(3, 4, 5, 3),
  supply(6, lane(5), spareBomb),
  single(7.5, barge, 112, straight(6)),
  lanterns(9, 4, 3, 5),
  wave(11.5, skimmer, { lanes: [192, 162], gap: 1, path: straight(50) }),
  moths(13.4, 2),
]);

/** The busiest stretch: lights on both quays, and boats in the basin between them. */
const docks = section({ name: 'the docks', lasts: 27, groundSpeed: GROUND_SPEED }, [
  region('water', 88, [-4, CENTRE], [27, CENTRE]),
  region('land', 150, [0, -40], [27, -40]),
  region('land', 150, [0, 400], [27, 400]),
  region('water', 36, [11, WEST], [11, CENTRE]),
  region('water', 36, [19, CENTRE], [19, EAST]),
  berth(4.5, 268, 1),
  berth(16, 92, -1),
  berth(24, 268, 1),
  post(2.8, 46),
  wave(1, skimmer, { lanes: [180, 154, 205], gap: 0.7, path: straight(56) }),
  moths(2.5, 7),
  wave(6, launcher, { lanes: [76, 76], gap: 1.5, path: straight(6) }),
  single(5.5, prowler, lane(5), visit(130, 5, 20)),
  moths(7, 1, feint),
  post(8.5, 314),
  single(9, barge, 140, straight(8)),
  wave(10.5, vampire, { lanes: [lane(2), lane(6)], gap: 0.5, path: bombRun }),
  supply(12, lane(3)),
  moths(12.5, 6),
  wave(13.5, launcher, { lanes: [284, 284], gap: 1.5, path: straight(6) }),
  wave(15, skimmer, { lanes: [200, 215, 180], gap: 0.6, path: straight(56) }),
  wave(16.5, prowler, { lanes: [lane(2), lane(6)], gap: 0.8, path: visit(120, 4.5, 16) }),
  lanterns(18, 4, 3, 5),
  moths(20, 1),
  moths(21.5, 7),
  single(22.5, vampire, lane(3), bombRun),
  spearhead(24, 4, 3, 5, 2, 6),
  spearhead(25.8, 1, 7, 2, 6),
]);

/** The chase down the ship canal, whose banks are dockyard and city by turns. */
const chase = section({ name: 'sovereign', lasts: 116, groundSpeed: 84, gate: 'boss' }, [
  region('water', 124, [0, CENTRE], [130, CENTRE]),
  ...Array.from({ length: 11 }, (_, index) => {
    const time = index * 11;
    const side = index % 2 ? 1 : -1;
    const bank = CENTRE + side * 200;
    return together(
      region('land', 150, [time, bank], [time + 5, bank]),
      prop(time + 2, 'harbour-crane', CENTRE + side * 148, degrees(-90 * side)),
      prop(time + 2.7, 'harbour-crane', CENTRE + side * 148, degrees(-90 * side)),
      region('water', 30 + (index % 3) * 22, [time + 8, CENTRE], [time + 6 + (index % 4), CENTRE + side * 700]),
      region('water', 124, [time + 5.5, CENTRE - side * 14], [time + 7.5, CENTRE - side * 52]),
      region('peak', 90, [time + 3, CENTRE - side * 230]),
    );
  }),
  notice(0.2, 'warning', 2.8),
  single(0.8, sovereign, CENTRE, sovereignEntrance),
]);

export const harbour: Draft<Stage> = {
  name: 'harbour',
  power: 3,
  medals: { downed: 0.8, bestCatch: byDifficulty(15, 22, 28, 30) },
  sections: [curfew, downtown, midboss, bridge, docks, chase],
};
