import type { Terrain } from '../terrain';
import painter from './arena.glsl?raw';

export const arena: Terrain = { painter, haze: [0, 0, 0], cloudCover: 0, shade: 0.55, weather: [] };
