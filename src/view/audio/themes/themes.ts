import type { ThemeName } from '../orders';
import type { Theme } from '../studio/score';
import { boss } from './boss';
import { canyon } from './canyon';
import { core } from './core';
import { elevator } from './elevator';
import { ending } from './ending';
import { glacier } from './glacier';
import { harbour } from './harbour';
import { islands } from './islands';
import { clear, gameOver } from './jingles';
import { storm } from './storm';
import { title } from './title';

export const themes: Readonly<Record<ThemeName, Theme>> = {
  title,
  islands,
  canyon,
  harbour,
  glacier,
  storm,
  elevator,
  boss,
  core,
  ending,
  clear,
  'game-over': gameOver,
};
