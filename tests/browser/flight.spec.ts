import { openHeld, playTicks } from './support/clock';
import { inNode } from './support/node';
import { expect, test } from './support/test';

test('ten seconds are 600 ticks on any screen', async ({ page, player, site }) => {
  await openHeld(page, site.url, 'campaign&difficulty=easy');
  for (const hertz of [30, 60, 90, 120, 144]) {
    const before = (await player.state()).tick;
    await page.evaluate((rate) => playFrames(rate * 10, 1000 / rate), hertz);
    expect((await player.state()).tick - before, `${hertz} Hz`).toBe(600);
    await page.evaluate(() => (location.hash = 'play=campaign&difficulty=easy'));
    await expect.poll(async () => (await player.state()).tick).toBe(0);
    await page.evaluate(() => playFrames(1, 0));
  }
});

test('a drawn circle catches the bullets inside it, and Node agrees on the hash', async ({ page, player, site }) => {
  await openHeld(page, site.url, 'campaign&stage=1&difficulty=easy');
  await player.down(195, 700);
  await player.drag(170, 60, 2);
  // The first rosette of the stage comes down the left, while the ship waits on the right.
  let bullets: { x: number; y: number }[] = [];
  await playTicks(page, 900);
  while (bullets.length < 8) {
    await playTicks(page, 10);
    bullets = (await page.evaluate(() => contrail.bullets())).filter(({ y }) => y > 260 && y < 400);
  }
  const { scale, players, loops } = await player.state();
  const middle = { x: bullets[0].x, y: bullets[0].y + 20 };
  let at = players[0];
  const RADIUS = 75;
  for (let step = 0; step <= 20; step++) {
    const turn = (step / 18) * Math.PI * 2;
    const next = { x: middle.x + Math.cos(turn) * RADIUS, y: middle.y + Math.sin(turn) * RADIUS };
    await player.drag((next.x - at.x) * scale, (next.y - at.y) * scale, 1);
    await playTicks(page, 2);
    at = next;
  }
  const state = await player.state();
  expect(state.loops).toBe(loops + 1);
  expect(state.caught).toBeGreaterThanOrEqual(8);
  await expect(page.locator('.popups .loop')).toHaveText(`Loop ${state.caught}`);

  await playTicks(page, 600);
  const { hash } = await player.state();
  expect(inNode({ stage: 1, difficulty: 'easy' }, await page.evaluate(() => contrail.commands()))).toBe(hash);
});

test('keys move equally fast in all directions, Shift slows them, and X bombs', async ({ page, player, site }) => {
  await openHeld(page, site.url, 'campaign');
  const distanceHolding = async (...keys: string[]) => {
    const [from] = (await player.state()).players;
    for (const key of keys) await page.keyboard.down(key);
    await page.evaluate(() => playFrames(20, 1000 / 60));
    for (const key of keys) await page.keyboard.up(key);
    const [to] = (await player.state()).players;
    return Math.hypot(to.x - from.x, to.y - from.y);
  };
  expect(await distanceHolding('ArrowLeft')).toBeCloseTo(90, 0);
  expect(await distanceHolding('w', 'd')).toBeCloseTo(90, 0);
  expect(await distanceHolding('Shift', 'ArrowUp')).toBeCloseTo(40.5, 0);
  await page.keyboard.press('x');
  await playTicks(page, 1);
  expect((await player.state()).bombsUsed).toBe(1);
  await page.keyboard.press('Escape');
  expect((await player.state()).paused).toBe(true);
});

test('the ship follows the mouse, and a click bombs', async ({ page, player, site }) => {
  await openHeld(page, site.url, 'campaign');
  const { origin, scale } = await player.state();
  await page.mouse.click(origin.x + 60 * scale, origin.y + 400 * scale);
  await playTicks(page, 20);
  const { players, bombsUsed } = await player.state();
  expect(Math.hypot(players[0].x - 60, players[0].y - 400)).toBeLessThan(1);
  expect(bombsUsed).toBe(1);
});

test("a gamepad's stick steers, A bombs and Start pauses", async ({ page, player, site }) => {
  await openHeld(page, site.url, 'campaign');
  const hold = (axes: number[], pressed: number) =>
    page.evaluate(
      (pad) => {
        navigator.getGamepads = () => [pad as unknown as Gamepad];
        dispatchEvent(new Event('gamepadconnected'));
        playFrames(20, 1000 / 60);
      },
      { axes, buttons: Array.from({ length: 17 }, (_, index) => ({ pressed: index === pressed })) },
    );
  await hold([0.1, 0.05], -1);
  expect((await player.state()).players).toEqual([{ x: 180, y: 520 }]);
  await hold([-1, 0], 0);
  expect(await player.state()).toMatchObject({ players: [{ x: 90, y: 520 }], bombsUsed: 1 });
  await hold([0, 0], 9);
  expect((await player.state()).paused).toBe(true);
});
