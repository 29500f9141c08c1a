import { spray } from '../../effects/burst';
import type { Terrain } from '../terrain';
import painter from './storm.glsl?raw';

const rain = spray('storm-rain', { count: 2.2, span: 22, speed: 13, heading: -0.16, arc: 0.03, keep: 1, spread: 1 });

/** About one a second. Each lights less than a fifth of the field. */
const lightning = spray(['lightning-1', 'lightning-2', 'lightning-3'], {
  level: 'low',
  count: 0.026,
  scale: 1.35,
  span: 56,
  spread: 0.8,
  isFlash: true,
});

export const storm: Terrain = {
  painter,
  haze: [0.17, 0.22, 0.25],
  cloudCover: 0.3,
  shade: 0.22,
  weather: [rain, lightning],
};
