import type { Draft } from '../../core/difficulty';
import type { Enemy } from '../../core/rules/enemies';
import { seconds } from '../../core/time';
import { around, boss, coins, enemy, phase } from '../kit/enemies';
import { degrees } from '../kit/guns';
import { patrol } from '../kit/paths';
import { circle } from '../kit/shapes';
import * as attacks from './corona-attacks';

const RING_RADIUS = 122;
const SHIELD_RADIUS = 68;
const timeout = seconds(28);

const segment = enemy({ name: 'corona-rim', shape: circle(16), faces: 'carrier', hull: true, health: 1, points: 0 });
const bastion = enemy({ ...segment, name: 'corona-gun', look: 'corona-gun', shape: circle(20), hull: false });

const gun = { ...bastion, health: 255, points: 2500, drops: coins(6) };
const lens = { ...gun, name: 'corona-lens', look: 'corona-lens', health: 120, shield: 130 };
const shield = { ...gun, name: 'corona-shield', look: 'corona-shield', health: 130 };

/** The boss: a turning ring that loses its guns, its lenses, its shields and its rim, until only a small sun is left. */
export const corona: Draft<Enemy> = boss({
  name: 'corona',
  shape: circle(42),
  faces: 'spin',
  turnRate: degrees(15),
  points: 100_000,
  drops: coins(60),
  parts: [
    ...around('rim', segment, 12, RING_RADIUS),
    ...around('shield', shield, 6, SHIELD_RADIUS, degrees(30)),
    ...around('gun', gun, 6, RING_RADIUS),
    ...around('lens', lens, 6, RING_RADIUS, degrees(30)),
  ],
  phases: [
    phase({
      targets: ['gun'],
      timeout,
      bonus: 10_000,
      path: patrol(168, 14, 12),
      attacks: [attacks.carousel, attacks.siege],
    }),
    phase({
      targets: ['lens'],
      timeout,
      bonus: 15_000,
      path: patrol(168, 8, 12),
      attacks: [attacks.spokes, attacks.caustic],
    }),
    phase({
      health: 1450,
      opens: ['shield'],
      body: { look: 'corona-open', shape: circle(42) },
      timeout,
      bonus: 20_000,
      path: patrol(172, 20, 11),
      attacks: [attacks.orrery, attacks.eclipse],
    }),
    phase({
      health: 1600,
      sheds: ['rim', 'shield'],
      body: { look: 'corona-cage', shape: circle(38) },
      timeout,
      bonus: 30_000,
      path: patrol(180, 30, 12),
      attacks: [attacks.sunflower, attacks.prominence],
    }),
    phase({
      health: 1750,
      body: { look: 'corona-sun', shape: circle(46) },
      timeout,
      bonus: 50_000,
      path: patrol(190, 16, 10),
      attacks: [attacks.starburst, attacks.supernova],
    }),
  ],
});
