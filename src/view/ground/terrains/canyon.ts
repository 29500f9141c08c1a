import type { Terrain } from '../terrain';
import painter from './canyon.glsl?raw';

export const canyon: Terrain = { painter, haze: [0.42, 0.29, 0.21], cloudCover: 0.22, shade: 0.42, weather: [] };
