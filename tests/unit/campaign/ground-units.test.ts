import { expect, it } from 'vitest';
import { single } from '../../../src/content/kit/sections';
import { drone, openRange } from './range';

it('a unit that stands on the ground comes into the field, whatever the speed of the ground', () => {
  const lost = Array.from({ length: 80 }, (_, index) => 20 + index).filter((groundSpeed) => {
    const { world, play } = openRange([single(0.1, drone({ layer: 'land' }), 60)], undefined, 'normal', groundSpeed);
    play(12);
    return world.enemies.alive === 0;
  });
  expect(lost).toEqual([]);
});
