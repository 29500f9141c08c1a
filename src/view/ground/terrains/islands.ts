import type { Terrain } from '../terrain';
import painter from './islands.glsl?raw';

export const islands: Terrain = { painter, haze: [0.36, 0.38, 0.48], cloudCover: 0.5, shade: 0.36, weather: [] };
