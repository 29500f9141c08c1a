import { expect, test } from './support/test';

// A command holds sixteenths of a unit, so the ship is within a thirtieth of a pixel of the finger's move.
const expectMove = (from, to, across, down) => {
  expect(to.x - from.x).toBeCloseTo(across, 1);
  expect(to.y - from.y).toBeCloseTo(down, 1);
};

test.beforeEach(({ player }) => player.open('campaign&stage=1&difficulty=easy'));

test('touching down moves nothing, a drag moves the ship as far, and small steps add up', async ({ player }) => {
  const start = await player.shipAt();
  await player.down(100, 700);
  expect(await player.shipAt()).toEqual(start);
  await player.drag(100, 0);
  expectMove(start, await player.shipAt(), 100, 0);
  await player.drag(0, -6, 20);
  expectMove(start, await player.shipAt(), 100, -6);
  await player.up();
  expectMove(start, await player.shipAt(), 100, -6);
});

test('a second finger bombs and leaves the drag alone, then takes over without a jump', async ({ player }) => {
  const start = await player.shipAt();
  await player.down(250, 700);
  await player.drag(-50, 0);
  await player.down(60, 300, 1);
  await player.drag(30, 30, 2, 1);
  await player.drag(-50, 0);
  expectMove(start, await player.shipAt(), -100, 0);
  expect((await player.state()).bombsUsed).toBe(1);
  await player.up();
  await player.drag(0, -40, 2, 1);
  expectMove(start, await player.shipAt(), -100, -40);
});

test('a cancelled touch moves nothing, and the next one steers', async ({ player }) => {
  const start = await player.shipAt();
  await player.down(200, 700);
  await player.cancel();
  expect(await player.shipAt()).toEqual(start);
  await player.down(120, 600);
  await player.drag(-30, -20);
  expectMove(start, await player.shipAt(), -30, -20);
  expect((await player.state()).bombsUsed).toBe(0);
});

test('an edge stores no debt', async ({ player }) => {
  await player.down(380, 700);
  await player.drag(-360, 0, 3);
  const edge = await player.shipAt();
  await player.drag(20, 0, 1);
  expectMove(edge, await player.shipAt(), 20, 0);
});

test('a drag that begins on the bomb button steers, and a tap on it bombs', async ({ player }) => {
  const box = (await player.page.locator('.bomb').boundingBox())!;
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  const start = await player.shipAt();
  await player.down(x, y);
  await player.drag(-60, 0);
  await player.up();
  expectMove(start, await player.shipAt(), -60, 0);
  expect((await player.state()).bombsUsed).toBe(0);
  await player.page.touchscreen.tap(x, y);
  await expect.poll(async () => (await player.state()).bombsUsed).toBe(1);
});

test('a second finger on the pause button pauses, and drops no bomb', async ({ player }) => {
  const box = (await player.button('Pause').boundingBox())!;
  await player.down(200, 700);
  await player.down(box.x + 24, box.y + 24, 1);
  await expect(player.button('Resume')).toBeVisible();
  expect(await player.state()).toMatchObject({ paused: true, bombsUsed: 0 });
});
