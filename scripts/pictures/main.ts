/**
 * Takes the pictures for the install sheet, the README and the docs, from the built game:
 * `npm run build && node scripts/run.js scripts/pictures/main.ts [STAGE…]`. It needs ImageMagick's `convert`.
 */
import { execFileSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { Happening } from '../../src/core/events';
import { seconds } from '../../src/core/time';
import { currentSection, findBoss } from '../../src/world/lookups';
import { NONE } from '../../src/world/pool';
import { serveSite } from '../../tests/browser/support/site';
import { BROWSER_FLAGS, findBrowser } from '../browser.js';
import { openFilm, rehearse } from './filming';

/** A loop looks its best this many ticks after it closes. */
const AFTER_LOOP = 5;
const TICKS_PER_FILM_FRAME = 3;
const FILM_FRAMES = 80;

const convert = (...words: string[]): unknown => execFileSync('convert', words);
const site = await serveSite();
const browser = await chromium.launch({ executablePath: findBrowser(), args: BROWSER_FLAGS });
for (const folder of ['pictures', 'public/screenshots']) mkdirSync(folder, { recursive: true });

const shootStage = async (stage: number): Promise<void> => {
  const [moves, notes] = rehearse(stage, (world) => {
    const closing = world.events.type.subarray(0, world.events.count).indexOf(Happening.LoopClosed);
    const caught = closing < 0 ? 0 : world.events.value[closing];
    const gate = findBoss(world) === NONE ? 'time' : currentSection(world).gate;
    const worth = Math.min(caught, 12) * (Math.min(world.bullets.alive, 120) + 12 * world.enemies.alive);
    return { name: world.rules.stages[0].name, gate, worth };
  });
  const bestTick = (gate: string): number => {
    const worths = notes.map((note) => (note.gate === gate ? note.worth : 0));
    return worths.indexOf(Math.max(...worths)) + 1 + AFTER_LOOP;
  };
  const address = `${site.url}?debug#play=campaign&stage=${stage}`;
  const { name } = notes[0];
  const moments = {
    opening: seconds(1.8),
    loop: bestTick('time'),
    midboss: bestTick('midboss'),
    boss: bestTick('boss'),
  };

  const { page, playTo } = await openFilm(browser, address, 2, moves);
  for (const [moment, tick] of Object.entries(moments).sort((a, b) => a[1] - b[1])) {
    await playTo(tick);
    await page.screenshot({ path: `pictures/${name}-${moment}.png` });
  }
  await page.close();
  convert(`pictures/${name}-boss.png`, '-resize', '50%', '-quality', '80', `docs/pictures/${name}.webp`);
  if (stage !== 1) return;

  for (const moment of ['loop', 'boss']) {
    convert(`pictures/${name}-${moment}.png`, '-quality', '72', `public/screenshots/${moment}.jpg`);
  }
  const film = await openFilm(browser, address, 1, moves);
  const frames = Array.from({ length: FILM_FRAMES }, (_, frame) => `pictures/film-${frame}.png`);
  for (const [frame, path] of frames.entries()) {
    await film.playTo(moments.boss + (frame - FILM_FRAMES / 2) * TICKS_PER_FILM_FRAME);
    await film.page.screenshot({ path });
  }
  convert('-delay', '5', '-loop', '0', ...frames, '-resize', '70%', '-quality', '55', 'docs/pictures/flight.webp');

  await film.page.close();
  const title = await openFilm(browser, `${site.url}?debug`, 2, []);
  await title.page.getByText('Ready offline').waitFor();
  await title.page.evaluate(() => playFrames(150, 1000 / 60));
  await title.page.screenshot({ path: 'public/screenshots/title.jpg', quality: 72, animations: 'disabled' });
  await title.page.close();
};

try {
  const chosen = process.argv.slice(2).map(Number);
  for (const stage of chosen.length > 0 ? chosen : [1, 2, 3, 4, 5, 6]) await shootStage(stage);
} finally {
  await browser.close();
  site.stop();
}
