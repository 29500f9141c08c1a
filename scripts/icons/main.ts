/** Paints the launcher icons into public/icons: `node scripts/run.js scripts/icons/main.ts`. */
import { writeFileSync } from 'node:fs';
import { inPage } from '../in-page';
import type { IconPlan } from './page';

/** Android may crop a maskable icon to a circle of 80%, and iOS rounds its own corners. */
const ICONS: Readonly<Record<string, IconPlan>> = {
  '192': { size: 192, zoom: 0.98, rounding: 0.2 },
  '512': { size: 512, zoom: 0.98, rounding: 0.2 },
  'maskable-512': { size: 512, zoom: 0.76, rounding: 0 },
  'apple-180': { size: 180, zoom: 0.94, rounding: 0 },
};

for (const [name, plan] of Object.entries(ICONS)) {
  writeFileSync(`public/icons/${name}.png`, await inPage('scripts/icons/page.ts', plan), 'base64');
}
