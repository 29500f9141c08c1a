/** Models of a thumb, as a place for each tick. They are not recordings of people. */
import { randomBetween, type RandomStream } from '../../../src/core/random';

export type Gesture = [x: number, y: number][];

const TAU = 2 * Math.PI;

/**
 * A circle of radius 25–90 about (180, 320), drawn in 0.35–1.3 s and then held. It is up to 1.5 times as long as it
 * is wide, stops up to 30° short or runs 40° over, spirals in or out by up to 25%, slides by up to 30% of its
 * radius, has lumps of up to 8%, starts and ends slowly, and trembles by up to a unit.
 */
export const sloppyCircle = (chance: RandomStream): Gesture => {
  const between = (least: number, most: number) => randomBetween(chance, least, most);
  const radius = between(25, 90);
  const ticks = Math.round(between(0.35, 1.3) * 60);
  const stretch = Math.sqrt(between(1, 1.5));
  const turn = (between(330, 400) / 360) * TAU * Math.sign(between(-1, 1));
  const spiral = between(-0.25, 0.25);
  const slide = between(0, 0.3) * radius;
  const lumps = between(0, 0.08);
  const [start, tilt, slideHeading, lumpPhase] = Array.from({ length: 4 }, () => between(0, TAU));

  return Array.from({ length: ticks + 1 }, (_, tick) => {
    const done = tick / ticks - (0.6 * Math.sin((TAU * tick) / ticks)) / TAU;
    const angle = start + turn * done;
    const reach = radius * (1 + spiral * (done - 0.5)) * (1 + lumps * Math.sin(3 * angle + lumpPhase));
    const along = Math.cos(angle) * reach * stretch;
    const across = (Math.sin(angle) * reach) / stretch;
    const slid = slide * (done - 0.5);
    return [
      180 + along * Math.cos(tilt) - across * Math.sin(tilt) + slid * Math.cos(slideHeading) + between(-1, 1),
      320 + along * Math.sin(tilt) + across * Math.cos(tilt) + slid * Math.sin(slideHeading) + between(-1, 1),
    ];
  });
};

/** Ten seconds of darts low in the field: up to 110 across and 45 up or down, in 0.15–0.5 s, with rests of up to 0.3 s. */
export const dodging = (chance: RandomStream): Gesture => {
  const between = (least: number, most: number) => randomBetween(chance, least, most);
  const gesture: Gesture = [[180, 520]];
  while (gesture.length < 600) {
    const [x, y] = gesture[gesture.length - 1];
    const toX = between(Math.max(30, x - 110), Math.min(330, x + 110));
    const toY = between(Math.max(420, y - 45), Math.min(600, y + 45));
    const ticks = between(9, 30);
    for (let tick = 1, end = ticks + between(0, 18); tick <= end; tick++) {
      const done = (1 - Math.cos(Math.PI * Math.min(1, tick / ticks))) / 2;
      gesture.push([x + (toX - x) * done, y + (toY - y) * done]);
    }
  }
  return gesture.slice(0, 600);
};
