import type { App } from './app';

type Menus = typeof import('./menus');

const loadMenus = (): Promise<Menus> => import('./menus');

export const openLater = (app: App, screen: keyof Menus): void =>
  void loadMenus().then((menus) => app.open(menus[screen]));
