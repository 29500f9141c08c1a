import { clamp } from '../../core/maths';
import type { Colour } from './art';

export const redOf = (colour: Colour): number => (colour >> 16) / 255;
export const greenOf = (colour: Colour): number => ((colour >> 8) & 255) / 255;
export const blueOf = (colour: Colour): number => (colour & 255) / 255;

export const mix = (from: Colour, to: Colour, share: number): Colour => {
  const held = clamp(share, 0, 1);
  const channel = (shift: number): number =>
    Math.round(((from >> shift) & 255) * (1 - held) + ((to >> shift) & 255) * held) << shift;
  return channel(16) | channel(8) | channel(0);
};

/** Evenly spaced colours, from share 0 to share 1. */
export const ramp = (colours: readonly Colour[], share: number): Colour => {
  const place = clamp(share, 0, 1) * (colours.length - 1);
  const index = Math.min(Math.floor(place), colours.length - 2);
  return mix(colours[index], colours[index + 1], place - index);
};

/** A bell curve: 1 at no distance, and nearly 0 at `reach`. */
export const bell = (distance: number, reach: number): number => {
  const rest = 1 - Math.min(1, (distance * distance) / (reach * reach));
  return rest * rest * rest;
};

/** One pixel being painted. Its alpha is premultiplied, so light is simply colour with no cover. */
export class Ink {
  red = 0;
  green = 0;
  blue = 0;
  alpha = 0;
  /** Pixels a unit. */
  readonly density: number;

  constructor(density: number) {
    this.density = density;
  }

  /** Adds light to whatever is behind. */
  shine(colour: Colour, amount: number): void {
    this.red += redOf(colour) * amount;
    this.green += greenOf(colour) * amount;
    this.blue += blueOf(colour) * amount;
  }

  /** Lays colour over what is there. */
  cover(colour: Colour, opacity: number): void {
    const kept = 1 - opacity;
    this.red *= kept;
    this.green *= kept;
    this.blue *= kept;
    this.alpha = this.alpha * kept + opacity;
    this.shine(colour, opacity);
  }

  /** Covers where `depth`, the distance inside a shape, is positive, with a smooth edge. */
  fill(depth: number, colour: Colour, opacity = 1): void {
    this.cover(colour, clamp(depth * this.density + 0.5, 0, 1) * opacity);
  }

  /** Writes the pixel out, and starts a clear one. */
  flush(pixels: Uint8ClampedArray, index: number): void {
    pixels[index * 4] = this.red * 255;
    pixels[index * 4 + 1] = this.green * 255;
    pixels[index * 4 + 2] = this.blue * 255;
    pixels[index * 4 + 3] = this.alpha * 255;
    this.red = this.green = this.blue = this.alpha = 0;
  }
}
