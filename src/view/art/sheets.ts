import type { Sheet } from './art';
import { canyon } from './canyon/sheet';
import { classics } from './classics/sheet';
import { beams } from './common/beams';
import { bullets } from './common/bullets';
import { effects } from './common/effects';
import { fittings } from './common/fittings';
import { pickups } from './common/pickups';
import { ships } from './common/ships';
import { shots } from './common/shots';
import { elevator } from './elevator/sheet';
import { glacier } from './glacier/sheet';
import { harbour } from './harbour/sheet';
import { islands } from './islands/sheet';
import { storm } from './storm/sheet';

/** `common` is always loaded. `classics` serves those five games, and each other sheet has the name of its stage. */
export const sheets: Readonly<Record<string, Sheet>> = {
  common: { ...ships, ...fittings, ...shots, ...bullets, ...pickups, ...effects, ...beams },
  classics,
  islands,
  canyon,
  harbour,
  glacier,
  storm,
  elevator,
};
