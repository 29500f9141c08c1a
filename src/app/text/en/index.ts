import { classics } from './classics';
import { flight } from './flight';
import { menus } from './menus';

export const en = {
  ...menus,
  ...flight,
  ...classics,
};
