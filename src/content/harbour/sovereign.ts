import type { Draft } from '../../core/difficulty';
import type { Enemy, Path } from '../../core/rules/enemies';
import { seconds } from '../../core/time';
import { boss, coins, enemy, pair, part, phase } from '../kit/enemies';
import { degrees } from '../kit/guns';
import { path } from '../kit/paths';
import { box, circle } from '../kit/shapes';
import { flakGun } from './enemies';
import { attacks } from './sovereign-attacks';

/** The y of the ship's core, which is in its bow, while each quarter is fought. All else lies astern of the core. */
const STERN = -545;
const WAIST = -285;
const BATTERY = -65;
const BOW = 185;
const TIMEOUT = 26;

const mount = (name: string, radius: number, health: number): Draft<Enemy> =>
  enemy({ name, shape: circle(radius), layer: 'sea', health, points: health * 6, drops: coins(8) });

const turret: Draft<Enemy> = { ...mount('sovereign-turret', 29, 600), faces: 'player', turnRate: degrees(70) };
const core: Draft<Enemy> = { ...mount('sovereign-core', 30, 1350), faces: 'spin', turnRate: degrees(26) };
/** A place on the deck to fire from. */
const deck = enemy({
  name: 'sovereign-deck',
  look: '',
  shape: circle(1),
  layer: 'sea',
  hull: true,
  health: 1,
  points: 0,
});

/** The player gains on the ship by one quarter, and then it weaves about the channel until the phase times out. */
const overhaul = (from: number, to: number): Path =>
  path([0, 0, from], [2.8, 0, to], [8, 26, to + 8], [15, -26, to], [22, 26, to + 8], [TIMEOUT + 3, 0, to]);

const timeout = seconds(TIMEOUT);

/** Its stern comes into sight first. */
export const sovereignEntrance: Path = path([0, 0, -860], [3.2, 0, STERN - 12], [3.8, 0, STERN]);

/** The boss: a battleship half as long again as the screen, making for the open sea. It is fought from stern to bow. */
export const sovereign: Draft<Enemy> = boss({
  name: 'sovereign',
  shape: box(140, 1600, 70),
  layer: 'sea',
  hull: true,
  points: 40_000,
  drops: coins(40),
  parts: [
    part('core', core, 0, 0),
    part('fore', turret, 0, 150),
    part('foredeck', deck, 0, 200),
    part('fore', turret, 0, 250),
    part('director', mount('sovereign-director', 22, 520), 0, 375),
    part('funnel', deck, 0, 455),
    ...pair('flak', { ...flakGun, guns: [], health: 100 }, 52, 345),
    ...pair('flak', { ...flakGun, guns: [], health: 100 }, 52, 405),
    ...pair('lamp', mount('harbour-lamp', 17, 260), 88, 470),
    part('aft', turret, 0, 635),
    ...pair('cells', mount('sovereign-cells', 18, 280), 40, 705),
    part('quarterdeck', deck, 0, 750),
  ],
  phases: [
    phase({ targets: ['aft', 'cells'], timeout, bonus: 5000, path: overhaul(STERN, STERN), attacks: attacks.stern }),
    phase({
      targets: ['director', 'lamp'],
      opens: ['flak'],
      timeout,
      bonus: 7000,
      path: overhaul(STERN, WAIST),
      attacks: attacks.waist,
    }),
    phase({
      targets: ['fore'],
      sheds: ['flak'],
      timeout,
      bonus: 9000,
      path: overhaul(WAIST, BATTERY),
      attacks: attacks.battery,
    }),
    phase({ targets: ['core'], timeout, bonus: 14_000, path: overhaul(BATTERY, BOW), attacks: attacks.bow }),
  ],
});
