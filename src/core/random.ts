/** A stream of random numbers, whose whole state is one 32-bit integer. */
export interface RandomStream {
  random: number;
}

/** Stirs `value` into `hash`, so that any change in either flips about half of the bits. */
export const stir = (hash: number, value: number): number => {
  let bits = Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d) + value + 0x632be5ab;
  bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return bits ^ (bits >>> 16);
};

/** A number in [0, 1) that depends only on the two integers. */
export const scatter = (seed: number, index: number): number => (stir(seed, index) >>> 0) / 0x1_0000_0000;

export const createStream = (seed: number): RandomStream => ({ random: stir(0, seed) });

/** The stream's next number in [least, most). */
export const randomBetween = (stream: RandomStream, least: number, most: number): number => {
  stream.random = (stream.random + 1) | 0;
  return least + (most - least) * scatter(stream.random, 0);
};
