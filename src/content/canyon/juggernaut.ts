import type { Draft } from '../../core/difficulty';
import type { Enemy, Path } from '../../core/rules/enemies';
import { seconds } from '../../core/time';
import { boss, coins, enemy, pair, part, phase } from '../kit/enemies';
import { degrees } from '../kit/guns';
import { circuit, path } from '../kit/paths';
import { BELOW } from '../kit/sections';
import { box, circle } from '../kit/shapes';
import * as attacks from './juggernaut-attacks';

/** From the middle of the field: the outermost of the three tracks that the train straddles, and those of its outriders. */
export const INNER_TRACK = 22;
export const OUTER_TRACK = 112;

/** How far behind the engine's middle each car's is. */
const CARRIAGE = 156;
const BATTERY = 286;
const VAN = 416;
/** The car under attack rides at this height on the field. */
const FRONT_LINE = 176;

const car = (name: string): Draft<Enemy> =>
  enemy({ name, shape: box(84, 124, 8), layer: 'land', hull: true, health: 1, points: 2000, drops: coins(8) });

const turret = (name: string, radius: number, health: number): Draft<Enemy> =>
  enemy({
    name,
    shape: circle(radius),
    layer: 'land',
    faces: 'player',
    turnRate: degrees(120),
    health,
    points: 1500,
    drops: coins(5),
  });

const rack = turret('juggernaut-rack', 17, 290);
const outrider = { ...turret('juggernaut-outrider', 0, 230), shape: box(28, 54, 12), faces: 'down' } as const;

/** It only surges and falls back, since it cannot leave its rails. */
const presenting = (behind: number): Path =>
  circuit(7, [0, 0, FRONT_LINE - behind], [3.5, 0, FRONT_LINE - behind - 26]);

/** The whole train passes under the ship before the fight begins at its tail. */
export const overtaking: Path = path(
  [0, 0, BELOW + 40],
  [3.6, 0, 30],
  [5.6, 0, FRONT_LINE - VAN],
  [5.8, 0, FRONT_LINE - VAN],
);

const timeout = seconds(24);

/** The boss: an armoured train on three tracks at once. Each car is cut loose when its guns are gone. */
export const juggernaut: Draft<Enemy> = boss({
  name: 'juggernaut',
  shape: box(80, 160, 24),
  layer: 'land',
  points: 30_000,
  drops: coins(40),
  parts: [
    part('carriage', car('juggernaut-carriage'), 0, CARRIAGE),
    part('battery', car('juggernaut-battery'), 0, BATTERY),
    part('van', car('juggernaut-van'), 0, VAN),
    ...pair('outrider', outrider, OUTER_TRACK, VAN + 10),
    ...pair('flanker', outrider, OUTER_TRACK, CARRIAGE + 10),
    ...pair('tail gun', turret('juggernaut-turret', 18, 560), 25, VAN + 32),
    ...pair('rack', rack, 25, BATTERY - 28),
    ...pair('rack', rack, 25, BATTERY + 28),
    part('cannon', turret('juggernaut-cannon', 32, 1250), 0, CARRIAGE - 8),
  ],
  phases: [
    phase({
      targets: ['tail gun'],
      opens: ['outrider'],
      timeout,
      bonus: 4000,
      path: presenting(VAN),
      attacks: [attacks.sleepers, attacks.switchback],
    }),
    phase({
      targets: ['rack'],
      sheds: ['van', 'outrider'],
      timeout,
      bonus: 6000,
      path: presenting(BATTERY),
      attacks: [attacks.railroaded, attacks.rockfall],
    }),
    phase({
      targets: ['cannon'],
      opens: ['flanker'],
      sheds: ['battery'],
      timeout,
      bonus: 8000,
      path: presenting(CARRIAGE + 20),
      attacks: [attacks.shockWave, attacks.grapeshot],
    }),
    phase({
      health: 1560,
      sheds: ['carriage', 'flanker'],
      timeout,
      bonus: 12_000,
      path: presenting(16),
      attacks: [attacks.drivingWheels, attacks.fullSteam],
    }),
  ],
});
