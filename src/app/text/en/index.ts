import { classics } from './classics';
import { flight } from './flight';
import { menus } from './menus';
import { settings } from './settings';
import { replays } from './replays';

export const en = {
  ...menus,
  ...flight,
  ...classics,
  ...settings,
  ...replays,
};
