import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';

export const LICENCES = 'licenses.txt';

/** The MPL asks for this notice and the way to the source, and not for its own 16 kB of text. */
const BITECS_NOTICE = `This Source Code Form is subject to the terms of the Mozilla Public License, v. 2.0. If a copy of the MPL was not
distributed with this file, You can obtain one at https://mozilla.org/MPL/2.0/.
Its source is at https://github.com/NateTheGreatt/bitECS.`;

const FONT_NOTICE = `## Exo 2 (OFL-1.1)

Copyright 2013 The Exo 2 Project Authors. Its licence is in font-license.txt.`;

/** Completes what `build.license` writes, which sees only scripts: the typeface's licence must travel with the game too. */
export const licences: Plugin = {
  name: 'licences',
  generateBundle: {
    order: 'post',
    handler(_, bundle) {
      const list = bundle[LICENCES];
      if (list?.type !== 'asset') this.error(`The build has no ${LICENCES}.`);
      else
        list.source = `${String(list.source).replace(/(?<=^## bitecs .*\(MPL-2.0\)\n\n)[^]*?(?=\n+^## )/m, BITECS_NOTICE)}\n${FONT_NOTICE}\n`;
      const source = readFileSync('node_modules/@fontsource/exo-2/LICENSE');
      this.emitFile({ type: 'asset', fileName: 'font-license.txt', source });
    },
  },
};
