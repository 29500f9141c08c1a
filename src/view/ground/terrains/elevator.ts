import { spray } from '../../effects/burst';
import type { Terrain } from '../terrain';
import painter from './elevator.glsl?raw';
import planet from './planet.glsl?raw';

/** Ice off the ribbon. It gives a sense of speed once there is no ground. */
const dust = spray('space-dust', { count: 0.4, span: 60, speed: 5, arc: 0, keep: 1, spread: 1 });

export const elevator: Terrain = {
  painter,
  backdrop: { painter: planet, travel: 900, halfway: 5600 },
  haze: [0.12, 0.16, 0.25],
  cloudCover: 0,
  shade: 0,
  weather: [dust],
};
