/** What the renderer draws, measured on each stage on Hard. docs/access.md gives the methods. */
import { expect, test } from '@playwright/test';
import { inPage } from '../../scripts/in-page';
import { countFlashes } from './support/sight';

test.describe.configure({ timeout: 400_000 });

const measure = async (name: string) => {
  const stages = JSON.parse(await inPage('tests/browser/picture-page.ts', name));
  console.table(stages);
  return stages;
};

test('a sprite shows where it stands, from either end of any pool', async () => {
  for (const { name, dimmest, beside } of await measure('pools')) {
    expect.soft(dimmest, name).toBeGreaterThan(0.4);
    expect.soft(beside, name).toBeLessThan(0.25);
  }
});

test('every bullet has 3:1 contrast with what lies behind it, nearly always by its white middle', async () => {
  for (const { name, bullets, byRim, least } of await measure('contrast')) {
    expect.soft(bullets, name).toBeGreaterThan(200);
    expect.soft(least, name).toBeGreaterThanOrEqual(3);
    expect.soft(byRim / bullets, name).toBeLessThan(0.1);
  }
});

test('no bullet, shot or pickup looks like one of another kind, in greyscale or to a colour-blind eye', async () => {
  for (const { name, bullets, shots, likeness } of await measure('likeness')) {
    expect.soft(Math.min(bullets, shots), name).toBeGreaterThan(2);
    expect.soft(likeness, name).toBeLessThan(0.85);
  }
});

test('bombs and boss deaths keep to the flash limit', async () => {
  const strobe = (period: number) =>
    Array.from({ length: 120 }, (_, time) => new Uint8Array(4).fill(time % period < 3 ? 200 : 20));
  expect([countFlashes(strobe(12)), countFlashes(strobe(24))]).toEqual([1, 0]);
  for (const { name, bomb, death } of await measure('flashes'))
    expect.soft(Math.max(bomb, death), name).toBeLessThan(0.25);
});
