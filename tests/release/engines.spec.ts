/** The game in Chromium, Firefox and WebKit. The pictures that each draws are left in `test-results/`. */
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as base, expect } from '@playwright/test';
import { build } from 'vite';
import { RELEASED } from '../../scripts/released';
import { rulesets } from '../../src/content/rulesets';
import { seconds } from '../../src/core/time';
import { inNode } from '../browser/support/node';
import { serveSite } from '../browser/support/site';
import { ENGINES, type Driver } from './engines/drivers';
import { hashReplay } from './engines/hash-replay';
import type { Lab } from './engines/lab';
import { startSpeakers } from './engines/speakers';
import { spy } from './engines/spy';

declare const lab: Lab;

const SCENES: Record<string, Parameters<Lab['draw']>[0]> = {
  loop: { setup: { stage: 1 }, caught: 8, ticks: 6 },
  rally: { setup: { mode: 'rally' }, ticks: 120 },
  ...Object.fromEntries(
    rulesets.campaign.stages.map((_, index) => [
      `stage-${index + 1}`,
      { setup: { stage: index + 1, practice: true, from: { section: 2, phase: 0 } }, ticks: seconds(8) },
    ]),
  ),
};

/** Each with the hash that Node gives. */
const gatherGoldens = (archive: string) =>
  Promise.all(
    readdirSync('tests/golden').map(async (name) => {
      const file = readFileSync(join('tests/golden', name), 'utf8');
      return { name, file, hash: await hashReplay({ file, archive }) };
    }),
  );

const prepare = async (home: string) => {
  const [game, outDir] = [join(home, 'game'), join(home, 'lab')];
  // WebDriver cannot add a script to a page, so the spy goes at the head of the game's own.
  cpSync('dist', game, { recursive: true });
  const entry = join(game, /<script[^>]* src="([^"]+)"/.exec(readFileSync('dist/index.html', 'utf8'))![1]);
  writeFileSync(entry, `(${String(spy)})();${readFileSync(entry, 'utf8')}`);

  const options = { configFile: false, logLevel: 'error', base: './', worker: { format: 'es' } } as const;
  await build({ ...options, root: 'tests/release/engines', build: { outDir, target: 'es2023' } });
  const site = await serveSite(outDir);
  const judge = await ENGINES.Chromium(join(home, 'judge'));
  await judge.goto(site.url);
  return { game, site, judge, pictures: await drawScenes(judge) };
};

const drawScenes = async (browser: Driver) => {
  const pictures: Record<string, string> = {};
  for (const [name, scene] of Object.entries(SCENES))
    pictures[name] = await browser.evaluate((it) => lab.draw(it), scene);
  return pictures;
};

const test = base.extend<object, { shared: Awaited<ReturnType<typeof prepare>> }>({
  shared: [
    async ({ browserName: _ }, use) => {
      const home = mkdtempSync(join(tmpdir(), 'contrail-'));
      const stopSpeakers = await startSpeakers(home);
      const shared = await prepare(home);
      await use(shared);
      await stopSpeakers();
      await shared.judge.close();
      shared.site.stop();
      rmSync(home, { recursive: true });
    },
    { scope: 'worker', timeout: 600_000 },
  ],
});

const handsOn = (browser: Driver) => ({
  sees: (words: string) => expect.poll(() => browser.evaluate(() => document.body.textContent)).toContain(words),
  run: async () => (await browser.evaluate(() => contrail.state())).run!,
  press: async (name: string) => {
    const find = () =>
      browser.evaluate((wanted) => {
        const controls = [...document.querySelectorAll('button, label')];
        const control = controls.find(({ ariaLabel, textContent }) => (ariaLabel ?? textContent) === wanted);
        if (
          !control ||
          document
            .getAnimations()
            .some(
              ({ playState, effect }) =>
                playState === 'running' && (effect as KeyframeEffect).target?.contains(control),
            )
        )
          return null;
        const { left, top, width, height } = control.getBoundingClientRect();
        return [left + width / 2, top + height / 2];
      }, name);
    await expect.poll(find, { message: name }).not.toBeNull();
    const [x, y] = (await find())!;
    await browser.click(x, y);
  },
});

for (const [engine, start] of Object.entries(ENGINES)) {
  test(`${engine} gives every golden replay the hash that Node gives, and draws what Chromium draws`, async ({
    shared,
  }, info) => {
    const browser = await start(info.outputPath('profile'));
    try {
      await browser.goto(shared.site.url);
      const archive = readFileSync(RELEASED, 'utf8');
      const goldens = await gatherGoldens(archive);
      expect(goldens).not.toEqual([]);
      for (const { name, file, hash } of goldens) {
        expect.soft(await browser.evaluate((given) => lab.hashReplay(given), { file, archive }), name).toBe(hash);
      }
      const pictures = engine === 'Chromium' ? shared.pictures : await drawScenes(browser);
      const compare = (...pair: string[]) =>
        shared.judge.evaluate((it) => lab.compare(it), { pictures: pair, slack: 24 });
      for (const [name, picture] of Object.entries(pictures)) {
        writeFileSync(info.outputPath(`${name}.png`), picture, 'base64');
        const { unlike, mean } = await compare(picture, shared.pictures[name]);
        console.log(
          `${engine}, ${name}: ${(unlike * 100).toFixed(2)}% of pixels unlike, mean ${mean.toFixed(2)} of 255`,
        );
        expect.soft(unlike, name).toBeLessThan(0.01);
        // Two blank pictures would be alike too.
        if (name !== 'rally') expect.soft((await compare(picture, shared.pictures.rally)).unlike).toBeGreaterThan(0.1);
      }
    } finally {
      await browser.close();
    }
  });

  test(`${engine} plays with sound, saves, and starts offline`, async ({ shared }, info) => {
    const site = await serveSite(shared.game);
    let browser = await start(info.outputPath('profile'));
    try {
      let { sees, press, run } = handsOn(browser);
      await browser.goto(`${site.url}?debug`);
      await sees('Ready offline');
      await expect.poll(() => browser.evaluate(() => contrail.state().isDrawn)).toBe(true);
      writeFileSync(info.outputPath('title.png'), await browser.screenshot());
      await press('Easy');
      await press('Play');
      await expect.poll(run).toMatchObject({ paused: false });
      const { origin, scale } = await run();
      await browser.moveTo(origin.x + 60 * scale, origin.y + 400 * scale);
      await expect.poll(async () => Math.abs((await run()).players[0].x - 60)).toBeLessThan(2);
      await expect.poll(async () => (await run()).score).toBeGreaterThan(0);
      await expect.poll(() => browser.evaluate(() => spied.loudest)).toBeGreaterThan(0.02);
      writeFileSync(info.outputPath('play.png'), await browser.screenshot());
      await press('Pause');
      await sees('Saved');
      const { hash } = await run();
      expect(inNode({ difficulty: 'easy' }, await browser.evaluate(() => contrail.commands()))).toBe(hash);
      await press('Menu');
      await sees('Continue');
      expect(await browser.evaluate(() => spied.faults)).toEqual([]);

      site.stop();
      browser = await browser.restart();
      ({ sees, press, run } = handsOn(browser));
      await browser.goto(`${site.url}?debug`);
      await press('Continue');
      await expect.poll(run).toMatchObject({ hash, paused: true });
      await press('Resume');
      await expect.poll(async () => (await run()).hash).not.toBe(hash);
      await expect.poll(() => browser.evaluate(() => contrail.state().isDrawn)).toBe(true);
      expect(await browser.evaluate(() => spied.faults)).toEqual([]);
    } finally {
      site.stop();
      await browser.close();
    }
  });
}
