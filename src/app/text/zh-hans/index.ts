import type { Text } from '../text';
import { classics } from './classics';
import { flight } from './flight';
import { menus } from './menus';
import { replays } from './replays';
import { settings } from './settings';

export const zhHans: Text = { ...menus, ...flight, ...classics, ...settings, ...replays };
