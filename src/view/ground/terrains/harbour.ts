import type { Terrain } from '../terrain';
import painter from './harbour.glsl?raw';

export const harbour: Terrain = { painter, haze: [0.1, 0.11, 0.17], cloudCover: 0.3, shade: 0.4, weather: [] };
