/** Draws a contact sheet of a stage, its bosses, one attack or its art: `npm run sheet -- --help`. */
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { parseArgs } from 'node:util';
import { inPage } from '../in-page';
import type { Request } from './request';

const HELP = `Usage: npm run sheet -- --stage N [what] [options]

What to draw (default: frames from all through the stage)
  --section NAME    frames from one section
  --bosses          one frame of each midboss and boss attack, against a ship that does not fire
  --attack NAME     frames from one attack, likewise
  --art             every look of the stage's sheet, side by side; --stage 0 is the common sheet

Options
  --difficulty D, --ship S, --pilot P   as for "contrail fly" (default normal, swift, ace)
  --frames N        how many (default 10)
  --columns N       how many in a row (default 5)
  --scale X         pixels a field unit (default 1; for --art, 2)
  --out FILE        a .png, .jpg or .webp (default pictures/sheet.png)`;

const text = { type: 'string' } as const;
const flag = { type: 'boolean' } as const;
const options = {
  ...{ stage: text, section: text, attack: text, difficulty: text, ship: text, pilot: text },
  ...{ frames: text, columns: text, scale: text, out: text, bosses: flag, art: flag, help: flag },
};

try {
  const { help, out = 'pictures/sheet.png', ...asked } = parseArgs({ options }).values;
  if (help) console.log(HELP);
  else {
    const request: Request = { ...asked, type: `image/${out.split('.').at(-1)?.replace('jpg', 'jpeg')}` };
    mkdirSync(dirname(out), { recursive: true });
    writeFileSync(out, await inPage('scripts/sheet/page.ts', request), 'base64');
    console.log(`Wrote ${out}`);
  }
} catch (error) {
  console.error((error as Error).message.split('\n    at ')[0]);
  process.exitCode = 1;
}
