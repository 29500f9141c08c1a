import type { Sheet } from '../art';
import { clouds } from '../clouds';
import { craft } from './craft';
import { pieces } from './pieces';

/** The cloud is for the menu's pictures. In play, each game has its ground's own. */
export const classics: Sheet = { ...craft, ...pieces, 'picture-cloud': clouds(0x4a5c84, 0xdfe6f2)['cloud-1'] };
