import axe from 'axe-core';
import { en } from '../../src/app/text/en';
import { zhHans } from '../../src/app/text/zh-hans';
import { zhHant } from '../../src/app/text/zh-hant';
import { holdFrames, playTicks } from './support/clock';
import { findMisfits } from './support/fit';
import { expect, test } from './support/test';
import { tour } from './support/tour';

const SCREENS = [
  { width: 320, height: 568, top: 0, bottom: 0 },
  { width: 844, height: 390, top: 0, bottom: 21 },
  { width: 1440, height: 900, top: 0, bottom: 0 },
  { width: 390, height: 844, top: 47, bottom: 34 },
];

for (const [locale, text] of Object.entries({ 'en-GB': en, 'zh-TW': zhHant, 'zh-CN': zhHans })) {
  test.describe(locale, () => {
    test.use({ locale });

    test('every screen fits every size, and passes axe', async ({ page, player, site }) => {
      test.setTimeout(400_000);
      await holdFrames(page, { draws: false });
      await page.addInitScript(axe.source);
      // Turning the phone would pause each run before its HUD could be measured.
      await page.addInitScript(() => (MediaQueryList.prototype.addEventListener = () => {}));
      await page.goto(`${site.url}?debug`);
      const faults: string[] = [];
      await tour(player, text, async (screen) => {
        for (const { width, height, top, bottom } of SCREENS) {
          await player.cdp.send('Emulation.setSafeAreaInsetsOverride', { insets: { top, bottom } });
          await page.setViewportSize({ width, height });
          await page
            .locator('main')
            .evaluate(() => new Promise((resolve) => new ResizeObserver(resolve).observe(document.body)));
          const misfits = await page.evaluate(findMisfits, [top, bottom]);
          faults.push(...misfits.map((misfit) => `${screen}, ${width}×${height}: ${misfit}`));
        }
        const { violations } = await page.evaluate(() => (window as unknown as { axe: typeof axe }).axe.run());
        faults.push(...violations.map(({ id, nodes }) => `${screen}: ${id} at ${nodes[0].html.slice(0, 80)}`));
      });
      expect(faults).toEqual([]);
    });
  });
}

test('the menus work by arrow keys and by gamepad, and settings take effect and are kept', async ({
  page,
  player,
  site,
}) => {
  await holdFrames(page, { draws: false });
  await page.goto(`${site.url}?debug`);
  const pad = (pressed: number) =>
    page.evaluate(async (index) => {
      for (const down of [index, -1]) {
        const buttons = Array.from({ length: 17 }, (_, each) => ({ pressed: each === down }));
        await new Promise<void>((polled) => {
          let reads = 0;
          navigator.getGamepads = () => (++reads > 1 && polled(), [{ axes: [0, 0], buttons } as unknown as Gamepad]);
          dispatchEvent(new Event('gamepadconnected'));
        });
      }
    }, pressed);

  await expect(player.button('Play')).toBeFocused();
  for (let presses = 0; presses < 4; presses++) await page.keyboard.press('ArrowUp');
  await expect(player.button('How to play')).toBeFocused();
  await page.keyboard.press('ArrowRight');
  await expect(player.button('Settings')).toBeFocused();
  await pad(0);
  const sensitivity = page.getByRole('slider', { name: 'Drag sensitivity' });
  while (!(await sensitivity.evaluate((slider) => slider === document.activeElement))) await pad(13);
  for (let presses = 0; presses < 10; presses++) await pad(15);
  await player.button('Keys and gamepad').click();
  await page.getByRole('button', { name: /^Bomb, Keyboard/ }).click();
  await page.keyboard.press('z');
  await pad(1);
  await page.getByRole('radio', { name: '繁體中文' }).click();
  await page.keyboard.press('Escape');
  await expect(player.button(zhHant.play)).toBeVisible();

  await page.reload();
  await player.button(zhHant.play).click();
  await player.button(zhHant.pause).waitFor();
  await player.down(200, 600);
  await player.drag(40, 0);
  await page.keyboard.press('z');
  await playTicks(page, 5);
  const { players, scale, bombsUsed } = await player.state();
  expect((players[0].x - 180) * scale).toBeCloseTo(60, 1);
  expect(bombsUsed).toBe(1);
});
