import { spray } from '../../effects/burst';
import type { Terrain } from '../terrain';
import painter from './glacier.glsl?raw';

export const glacier: Terrain = {
  painter,
  haze: [0.2, 0.28, 0.38],
  cloudCover: 0.35,
  shade: 0.4,
  weather: [spray('snow', { count: 0.9, span: 130, speed: 1.5, heading: -0.6, arc: 0.3, keep: 1, spread: 1 })],
};
