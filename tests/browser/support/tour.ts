import type { Text } from '../../../src/app/text/text';
import { playTicks } from './clock';
import type { Player } from './player';

/** Goes through every screen as a player would, and calls `visit` at each. Frames must be held, and the page open with `?debug`. */
export const tour = async ({ page, button }: Player, text: Text, visit: (screen: string) => Promise<void>) => {
  const press = (name: string | RegExp) =>
    (typeof name === 'string' ? button(name) : page.getByRole('button', { name })).first().click();
  const see = async (screen: string, heading: string) => {
    await page.getByRole('heading', { name: heading }).first().waitFor();
    await visit(screen);
  };
  const enter = async (screen: string, name: string, heading = name) => {
    await press(name);
    await see(screen, heading);
  };
  const back = async (times = 1) => {
    for (let left = times; left > 0; left--) await press(text.back);
  };
  const playUntil = async (selector: string) => {
    while (!(await page.locator(selector).first().isVisible())) await playTicks(page, 100);
  };

  await see('title', 'Contrail');
  await enter('settings', text.settings);
  await enter('bindings', text.bindings);
  await back(2);
  await enter('help', text.howToPlay);
  await back();
  await enter('daily', text.modes.daily);
  await back();
  await enter('no records', text.records);
  await enter('paste', text.pasteLink);
  await back(2);
  await enter('stages', text.stages);
  await enter('practice', text.practice);
  await back(2);
  await enter('classics', text.classics);
  await enter('tinker', text.tinker);
  await back();

  for (const mode of ['plane-war', 'thunder', 'cannon', 'crash-ball', 'rally'] as const) {
    await press(new RegExp(`^${text.modes[mode]}`));
    await button(text.pause).waitFor();
    await playTicks(page, 60);
    await visit(mode);
    if (mode === 'rally') {
      await playUntil('.curtain');
      await visit('rally results');
    } else await press(text.pause);
    await press(text.menu);
    if (mode !== 'rally') await press(text.classics);
  }
  await see('title with a run waiting', 'Contrail');

  await page.evaluate(() => (location.hash = 'play=campaign&difficulty=insane'));
  await playUntil('.tip');
  await visit('flight');
  await enter('pause', text.pause, text.paused);
  await press(text.menu);
  await enter('run waiting', text.newRun, text.runWaiting);
  await press(text.continue);
  await press(text.resume);
  await playUntil('.curtain');
  await see('results', text.gameOver);
  await press(text.whyDidIDie);
  await page.locator('.viewer').waitFor();
  await playTicks(page, 120);
  await visit('why did I die');
  await back();
  await enter('challenge', text.share, text.challenge);
  await back();
  await press(text.menu);

  await press(text.records);
  await enter('backup', text.backup);
  await back();
  await page.getByRole('radio', { name: text.replays }).click();
  await see('replays', text.replays);
  await page.locator('.entry').first().click();
  await see('replay', text.replay);
  await press(text.watch);
  await page.locator('.viewer').waitFor();
  await playTicks(page, 300);
  await visit('viewer');
};
