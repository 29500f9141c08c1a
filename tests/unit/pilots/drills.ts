/** Short stages, each of one idea that a pilot must be able to read. */
import { barb, needle, orb, pellet, steered } from '../../../src/content/bullets';
import { islands } from '../../../src/content/islands/stage';
import { beam, projector, searchlight } from '../../../src/content/kit/beams';
import { attack, boss, enemy, fuse, pair, phase } from '../../../src/content/kit/enemies';
import { aimed, degrees, gun, leg, ring } from '../../../src/content/kit/guns';
import { encircle, path, patrol, station, straight } from '../../../src/content/kit/paths';
import { BELOW, CENTRE, lane, LEFT, RIGHT, section, single, wave, type Piece } from '../../../src/content/kit/sections';
import { box, circle } from '../../../src/content/kit/shapes';
import { rulesets } from '../../../src/content/rulesets';
import { byDifficulty, type Draft } from '../../../src/core/difficulty';
import type { Attack, Enemy } from '../../../src/core/rules/enemies';
import type { Rulesets } from '../../../src/core/rules/ruleset';
import type { Gun } from '../../../src/core/rules/weapons';
import { seconds } from '../../../src/core/time';

const LENGTH = 20;
const many = (count: number) => byDifficulty(count / 2, count, count * 1.5, count * 2);

export const stageOf = (foe: Draft<Enemy>, ...others: Piece[]): Rulesets => {
  const script = [single(0, foe, CENTRE, path([0, 0, -80], [1, 0, 130])), ...others];
  const fight = section({ name: 'drill', lasts: 60, groundSpeed: 30, gate: 'boss' }, script);
  return {
    ...rulesets,
    campaign: { ...rulesets.campaign, outro: 1, stages: [{ ...islands, power: 3, sections: [fight] }] },
  };
};

/** A boss that outlasts its one attack. */
export const firing = (guns: Draft<Gun>[], more: Partial<Draft<Attack>> = {}): Draft<Enemy> => {
  const attacks = [attack({ name: 'only', duration: seconds(5), guns, ...more })];
  const only = phase({ health: 1e6, timeout: seconds(LENGTH), bonus: 0, path: patrol(130, 40, 8), attacks });
  return boss({ name: 'drill', shape: circle(22), points: 0, phases: [only] });
};

const needles = aimed({ fires: needle, every: 70, count: 3, arc: degrees(20), speed: 170 });
const rings = ring({ fires: pellet, every: 40, count: many(16), spin: degrees(7), speed: 100 });

const curling = steered(barb, leg({ from: 0, turn: degrees(55) }), leg({ from: 60, turn: degrees(-45) }));
const rushing = steered(barb, leg({ from: 40, speed: 330, acceleration: 260 }));
const freezing = steered(
  barb,
  leg({ from: 80, speed: 0, acceleration: 400 }),
  leg({ from: 150, aims: true, speed: 170, acceleration: 300 }),
);
const bursting = steered(
  orb,
  leg({ from: 60, speed: 0, acceleration: 200 }),
  leg({ from: 130, split: ring({ fires: pellet, count: many(10), speed: 110 }) }),
);
const seeking = steered(barb, leg({ from: 20, homing: degrees(80) }), leg({ from: 200 }));

const light = { shape: circle(9), health: 12, points: 10 };
const missile = enemy({
  ...light,
  name: 'missile',
  motion: [leg({ from: 0, homing: degrees(90) }), leg({ from: 240 })],
});
const mine = enemy({
  ...light,
  name: 'mine',
  health: 200,
  fuse: fuse({ range: 90, guns: [ring({ fires: pellet, count: many(12), speed: 110 })] }),
});
const raider = enemy({ ...light, name: 'raider' });
const raids = [1, 4, 7, 10, 13].flatMap((time) => [
  wave(time, raider, { lanes: [3, 4, 5].map(lane), gap: 0.2, path: path([0, 0, BELOW], [1, 0, BELOW - 300]) }),
  wave(time + 1, raider, { lanes: [LEFT, RIGHT], gap: 0.4, path: path([0, 0, 540], [1, 280, 500]) }),
]);

const sweeping = beam({ turn: degrees(-20), life: seconds(2) });
const swaying = beam({ sway: degrees(18), life: seconds(3) });

export const drills = {
  curving: stageOf(firing([ring({ fires: curling, every: 30, count: many(12), twin: true, speed: 140 }), needles])),
  accelerating: stageOf(firing([ring({ fires: rushing, every: 20, count: many(24), spin: 0.1, speed: 50 }), needles])),
  freezing: stageOf(firing([ring({ fires: freezing, every: 50, count: many(20), spin: 0.1, speed: 210 })])),
  splitting: stageOf(firing([aimed({ fires: bursting, every: 50, count: 3, arc: degrees(50), speed: 220 }), needles])),
  homing: stageOf(firing([gun({ fires: seeking, count: many(4), arc: degrees(160), speed: 150 }), rings])),
  wind: stageOf(firing([rings, needles], { wind: degrees(25) })),
  missiles: stageOf(firing([gun({ fires: missile, count: many(2), arc: degrees(170), speed: 140 }), rings])),
  mines: stageOf(
    firing([needles]),
    ...[0, 3, 6, 9].map((time) => wave(time, mine, { lanes: [2, 4, 6, 3, 5].map(lane), gap: 0.6, path: straight(70) })),
  ),
  raids: stageOf(firing([rings]), ...raids),
  'aimed beams': stageOf(firing([projector({ fires: beam(), aim: 'player', every: 100, count: 3, arc: 0.7 }), rings])),
  'sweeping beams': stageOf(firing([projector({ fires: sweeping, angle: degrees(50), twin: true }), rings])),
  'swaying beams': stageOf(firing([projector({ fires: swaying, count: 4, arc: degrees(120), every: 400 }), rings])),
  searchlights: stageOf(firing([searchlight(), { ...needles, every: 15, whenSpotted: true }, rings])),
  encircling: stageOf(
    firing([ring({ fires: pellet, every: 40, count: many(6), speed: 80 })], { path: encircle(110, 2.5) }),
  ),
};

/** A hull that cannot be shot, with a small pod far out on each side. */
export const podded: Rulesets = stageOf(
  boss({
    name: 'barge',
    shape: box(160, 200, 10),
    layer: 'sea',
    points: 0,
    parts: pair('pod', enemy({ name: 'pod', shape: circle(10), health: 200, points: 0 }), 140, 60),
    phases: [
      phase({
        targets: ['pod'],
        timeout: seconds(LENGTH),
        bonus: 0,
        path: station(130),
        attacks: [attack({ name: 'only', duration: seconds(5), guns: [rings] })],
      }),
    ],
  }),
);

/** A wall too fast to dodge on sight, open only at the far left. */
export const trap: Rulesets = stageOf(
  firing([gun({ fires: pellet, start: 200, every: 600, count: 60, spacing: 5, x: 40, speed: 4000 })], {
    path: station(130),
  }),
);

/** One wall with no gap, from too high up to get behind. */
export const deadEnd: Rulesets = stageOf(
  firing([gun({ fires: pellet, start: 120, bursts: 1, count: 100, spacing: 4, speed: 200 })], {
    duration: seconds(LENGTH),
    path: station(4),
  }),
);
