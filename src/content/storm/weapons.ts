/** What the storm's craft share. */
import { byDifficulty, type Draft } from '../../core/difficulty';
import type { Gun, Projectile } from '../../core/rules/weapons';
import type { Ticks } from '../../core/time';
import { needle } from '../bullets';
import { aimed, degrees, projectile } from '../kit/guns';
import { circle } from '../kit/shapes';

/** Its tail shows which way the wind has turned it. */
export const raindrop: Draft<Projectile> = projectile({ look: 'raindrop', shape: circle(2.6) });

/** Aimed lines of needles, `every` apart on normal, which leave no place to park. */
export const sniping = (every: Ticks, start: Ticks = 60): Draft<Gun> =>
  aimed({
    fires: needle,
    start,
    every: byDifficulty(every + 50, every, every - 15, every - 30),
    count: byDifficulty(1, 3, 3, 5),
    arc: byDifficulty(0, degrees(24), degrees(20), degrees(48)),
    layers: byDifficulty(2, 2, 3, 3),
    layerGain: 18,
    muzzle: 24,
    speed: byDifficulty(125, 165, 180, 195),
  });
