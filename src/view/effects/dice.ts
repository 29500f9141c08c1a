/** Random numbers for effects, drawn ahead of time: until its caller is fully optimised, Math.random makes garbage. */
const rolls = Float32Array.from({ length: 4093 }, () => Math.floor(Math.random() * 0x1_0000) / 0x1_0000);
let next = 0;

/** A number in [0, 1). */
export const roll = (): number => rolls[(next = (next + 1) % rolls.length)];
