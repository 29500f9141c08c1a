/** The five classics, by real touches and keys. The tests decide when frames come, so a game takes no longer than its ticks. */
import { holdFrames, openHeld, playTicks } from './support/clock';
import type { Player } from './support/player';
import { expect, test } from './support/test';

/** Plays ticks one to a frame, as held keys need. */
const frames = ({ page }: Player, count: number) => page.evaluate((ticks) => playFrames(ticks, 1000 / 60), count);

const places = async (player: Player) => (await player.state()).players;

const near = (x: number, y: number) => ({ x: expect.closeTo(x, 0), y: expect.closeTo(y, 0) });

const hold = async (player: Player, keys: string[], ticks: number) => {
  for (const key of keys) await player.page.keyboard.down(key);
  await frames(player, ticks);
  for (const key of keys) await player.page.keyboard.up(key);
};

/** Drags a finger by so many field units, and lifts it. */
const dragBy = async (player: Player, x: number, y: number) => {
  const { scale } = await player.state();
  await player.down(70, 560);
  await player.drag(x * scale, y * scale, 2);
  await player.up();
  await frames(player, 2);
};

/** Lets the game run on as it is being played, until its results are shown. */
const playOut = async ({ page }: Player, headline: string | RegExp) => {
  await page.evaluate(() => {
    for (let turns = 0; turns < 400 && !document.querySelector('.curtain'); turns++) playFrames(10, 1000 / 6);
  });
  await expect(page.getByRole('heading', { name: headline })).toBeVisible();
};

/** Waits for the writes under way: a transaction begins only once the earlier ones have ended. */
const saved = ({ page }: Player) =>
  page.evaluate(
    () =>
      new Promise((resolve) => {
        const opening = indexedDB.open('contrail');
        opening.onsuccess = () => {
          const reading = opening.result.transaction(['preferences', 'records']).objectStore('records').count();
          reading.onsuccess = resolve.bind(null, null);
        };
      }),
  );

/** Starts again, and plays the frame that starts the new run's clock. */
const restart = async ({ page }: Player, press = () => page.keyboard.press('KeyR')) => {
  await press();
  await page.waitForFunction(() => contrail.state().run!.tick === 0, null, { polling: 50 });
  await page.evaluate(() => playFrames(1, 0));
};

test('Plane War is played to its end by touch, and again by keys', async ({ player, page, site }) => {
  await openHeld(page, site.url, 'plane-war');
  await dragBy(player, -60, -500);
  expect(await places(player)).toEqual([near(140, 65)]);
  await playOut(player, 'Game over');
  await player.sees('Escaped');

  await restart(player);
  await hold(player, ['KeyD'], 10);
  await hold(player, ['ArrowUp'], 40);
  expect(await places(player)).toEqual([near(250, 365)]);
  await page.keyboard.down('ArrowUp');
  await playOut(player, 'Game over');
});

test('Retro Thunder is played to its end by its four buttons and a drag, and again by keys', async ({
  player,
  page,
  site,
}) => {
  await openHeld(page, site.url, 'thunder');
  const touch = async (name: string, ticks: number) => {
    const box = (await player.button(name).boundingBox())!;
    await player.down(box.x + box.width / 2, box.y + box.height / 2);
    await frames(player, ticks);
    await player.up();
    await frames(player, 1);
    return (await places(player))[0];
  };
  expect(await touch('Left', 3)).toEqual({ x: 245, y: 373 });
  expect(await touch('Up', 15 + 20)).toEqual({ x: 245, y: 373 - 5 - 50 });
  expect(await touch('Right', 0)).toEqual({ x: 250, y: 318 });
  expect(await touch('Down', 14)).toEqual({ x: 250, y: 323 });
  await dragBy(player, 40, -100);
  expect(await places(player)).toEqual([near(290, 223)]);
  const said = await page.evaluate(async () => {
    const words = new Set<string>();
    while (!contrail.state().run!.over) {
      playFrames(2, 1000 / 6);
      await Promise.resolve();
      words.add(document.querySelector('.message-line')!.textContent);
    }
    return [...words];
  });
  expect(said).toEqual(expect.arrayContaining(['Hit', 'Crash']));
  await playOut(player, 'Game over');

  await restart(player, () => player.press('Retry'));
  await hold(player, ['ArrowRight'], 3);
  await hold(player, ['ArrowUp'], 15 + 60);
  expect(await places(player)).toEqual([{ x: 255, y: 373 - 5 - 150 }]);
  await playOut(player, 'Game over');
});

test('Cannon is played to its end by touch, by keys and by the mouse', async ({ player, page, site }) => {
  await openHeld(page, site.url, 'cannon');
  const { scale, origin } = await player.state();
  const shots = async () => (await player.state()).spawned.shots;
  await frames(player, 5);
  expect(await shots()).toBe(0);
  await player.down(origin.x + 100 * scale, 500);
  await frames(player, 31);
  expect([await places(player), await shots()]).toEqual([[near(100, 580)], 3]);
  await playOut(player, /^You (win|lose)$/);
  await player.up();

  await restart(player);
  await hold(player, ['ArrowRight', 'ArrowUp', 'Space'], 15);
  expect([await places(player), await shots()]).toEqual([[near(260, 580)], 1]);
  await page.keyboard.down('Space');
  await playOut(player, /^You (win|lose)$/);

  await page.keyboard.up('Space');
  await restart(player);
  await page.mouse.click(origin.x + 60 * scale, 300);
  await frames(player, 20);
  expect([await places(player), await shots()]).toEqual([[near(60, 580)], 1]);
});

test('Crash Ball turns in portrait, where two fingers move both paddles and keep them across the middle', async ({
  player,
  page,
  site,
}) => {
  await openHeld(page, site.url, 'crash-ball');
  const { scale } = await player.state();
  expect(scale).toBeCloseTo(390 / 200);
  await player.down(200, 700, 0);
  await player.down(200, 200, 1);
  await player.down(100, 760, 2);
  await player.drag(-40 * scale, -450, 2, 0);
  await player.drag(30 * scale, 450, 2, 1);
  // A later finger in a half that is taken steers nothing.
  await player.drag(60, 0, 1, 2);
  await frames(player, 2);
  expect(await places(player)).toEqual([near(65, 65), near(335, 135)]);
  await player.cancel();
  await playOut(player, /^Player [AB] wins$/);
  await expect(page.getByRole('definition').filter({ hasText: /^11$/ })).toHaveCount(1);
});

test('Crash Ball in landscape: two held keys move both paddles, and so do two fingers', async ({
  player,
  page,
  site,
}) => {
  await page.setViewportSize({ width: 844, height: 390 });
  await openHeld(page, site.url, 'crash-ball');
  const { scale, ball } = await player.state();
  expect(ball).toEqual({ x: 160, y: 110 });
  await hold(player, ['KeyW', 'ArrowDown'], 18);
  expect(await places(player)).toEqual([near(65, 55), near(335, 155)]);
  await player.down(100, 150, 0);
  await player.down(700, 300, 1);
  await player.drag(0, 20 * scale, 2, 0);
  await player.drag(0, -20 * scale, 2, 1);
  await player.cancel();
  await frames(player, 2);
  expect(await places(player)).toEqual([near(65, 75), near(335, 135)]);
  await hold(player, ['KeyS', 'ArrowUp'], 40);
  await playOut(player, /^Player [AB] wins$/);
});

test('Rally is played to its end by touch, and again by keys', async ({ player, page, site }) => {
  await openHeld(page, site.url, 'rally');
  /** Waits for the serve. It comes down 71 from the middle, on the side that it set off to. */
  const servedSide = async () => {
    await playTicks(page, 63);
    return Math.sign((await player.state()).ball!.x - 180);
  };
  const side = await servedSide();
  await dragBy(player, side * 70, -40);
  expect((await places(player))[0]).toEqual(near(180 + side * 70, 608));
  await playOut(player, 'Game over');
  await player.sees(/rounds?, [1-9]\d* returns?$/);

  await restart(player);
  const nextSide = await servedSide();
  await hold(player, [nextSide > 0 ? 'ArrowRight' : 'ArrowLeft'], 14);
  expect((await places(player))[0]).toEqual(near(180 + nextSide * 70, 608));
  await playOut(player, 'Game over');
  await player.sees(/rounds?, [1-9]\d* returns?$/);
});

test('the menu shows each game, starts it, restarts it and keeps its best', async ({ player, page, site }) => {
  await holdFrames(page);
  await page.goto(site.url);
  await player.press('Classics');
  const cards = page.locator('.classic .card');
  await expect(cards).toHaveText([/^Plane War./, /^Retro Thunder./, /^Cannon./, /^Crash Ball./, /^Rally./]);
  const drawn = () =>
    cards.locator('canvas').evaluateAll((pictures: HTMLCanvasElement[]) =>
      pictures.map((picture) => {
        const { data } = picture.getContext('2d')!.getImageData(0, 0, picture.width, picture.height);
        return data.filter((value, index) => index % 4 === 3 && value === 255).length > 2000;
      }),
    );
  await expect.poll(drawn).toEqual([true, true, true, true, true]);

  await cards.filter({ hasText: 'Crash Ball' }).tap();
  const points = page.locator('.scoreboard b');
  await expect(points).toHaveText(['0', '0']);
  await playTicks(page, 400);
  await expect(points).not.toHaveText(['0', '0']);
  await page.keyboard.press('KeyR');
  await expect(points).toHaveText(['0', '0']);
  await playOut(player, /wins$/);
  await player.sees('New best');
  await saved(player);
  await page.reload();
  await player.press('Classics');
  await expect(cards.filter({ hasText: 'Crash Ball' })).toContainText('Best Rally of 1');
});

test("Tinker's values are bounded, kept and played, and its words stay text", async ({ player, page, site }) => {
  const words = '<img src=x onerror=alert(1)> &amp; 輸了';
  const openPanel = async () => {
    await page.goto('about:blank');
    await page.goto(`${site.url}?debug`);
    await player.press('Classics');
    await player.press('Tinker');
  };
  await holdFrames(page);
  await openPanel();
  await page.getByLabel('Enemies').focus();
  await page.keyboard.press('End');
  await page.keyboard.press('ArrowRight');
  await page.getByLabel('Cannon speed').fill('600');
  await page.getByLabel('Words for losing').fill(words);
  await page.getByLabel('Words for winning').pressSequentially('R P');

  await saved(player);
  await openPanel();
  await expect(page.getByLabel('Words for winning')).toHaveValue('R P');
  await expect(page.getByLabel('Enemies')).toHaveValue('12');
  await player.press('Play');
  await player.sees('12 left');
  await frames(player, 1);
  await hold(player, ['ArrowLeft'], 6);
  expect(await places(player)).toEqual([near(120, 580)]);
  await playOut(player, words);
  await expect(page.getByRole('heading')).toHaveText(words);
  await expect(page.locator('main img')).toHaveCount(0);
  await player.sees('sets no record');

  await player.press('Tinker');
  await player.press('Reset');
  await player.press('Play');
  await player.sees(/\b2 left/);
  await playOut(player, 'You lose');
});
