import { byDifficulty, type Draft } from '../core/difficulty';
import type { CampaignRuleset } from '../core/rules/ruleset';
import { seconds } from '../core/time';
import { canyon } from './canyon/stage';
import { elevator } from './elevator/stage';
import { glacier } from './glacier/stage';
import { harbour } from './harbour/stage';
import { islands } from './islands/stage';
import { CENTRE, FIELD_HEIGHT, FIELD_WIDTH } from './kit/sections';
import { coin, powerUp } from './pickups';
import { heron } from './ships/heron';
import { lance } from './ships/lance';
import { swift } from './ships/swift';
import { storm } from './storm/stage';

export const campaign: Draft<CampaignRuleset> = {
  field: { width: FIELD_WIDTH, height: FIELD_HEIGHT, exitMargin: 48, shelter: 16 },
  // The trail gains at most a point a tick, and the longest lasts three seconds.
  pools: {
    players: 1,
    shots: 256,
    enemies: 128,
    bullets: 800,
    pickups: 512,
    trail: 192,
    beams: 48,
    warnings: 32,
    balls: 0,
  },
  startX: CENTRE,
  startY: FIELD_HEIGHT - 120,
  ships: { swift, lance, heron },
  loop: {
    snapShare: 0.15,
    leastSnap: 18,
    mostSnap: 56,
    leastArea: 1500,
    leastRoundness: 0.6,
    burst: 24,
    damage: 80,
    disarm: 60,
  },
  life: {
    lives: 3,
    bombsPerLife: 2,
    mostBombs: 5,
    grace: 12,
    bombsAutomatically: byDifficulty(true, false, false, false),
    safety: seconds(2.5),
    powerLost: 2,
  },
  score: {
    mostMultiplier: 16,
    catchPerStep: 5,
    hold: seconds(3),
    drain: seconds(1),
    graze: 10,
    loop: 5,
    mostCatch: 30,
    clear: 10_000,
    perLife: 3000,
    perBomb: 1000,
    extraLives: [150_000, 600_000, 2_000_000, 5_000_000],
  },
  coin,
  powerUp,
  pointBlank: 100,
  phaseRest: seconds(1.4),
  outro: seconds(4),
  stages: [islands, canyon, harbour, glacier, storm, elevator],
};
