/** Measures of what eyes see, after WCAG 2. */

/** From an 8-bit sRGB value to linear light. */
export const linear = Array.from({ length: 256 }, (_, value) =>
  value <= 10 ? value / 255 / 12.92 : ((value / 255 + 0.055) / 1.055) ** 2.4,
);

export const luminance = ([red, green, blue]: number[]) => 0.2126 * red + 0.7152 * green + 0.0722 * blue;

export const ratio = (a: number, b: number) => (Math.max(a, b) + 0.05) / (Math.min(a, b) + 0.05);

const through =
  (...rows: number[][]) =>
  (colour: number[]) =>
    rows.map((row) => Math.max(0, row[0] * colour[0] + row[1] * colour[1] + row[2] * colour[2]));

/** Linear colour as each kind of eye gets it. The matrices are those of Machado, Oliveira and Fernandes (2009), at full severity. */
export const CVD = {
  greyscale: (colour: number[]) => [luminance(colour)],
  protanopia: through([0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]),
  deuteranopia: through([0.367, 0.861, -0.228], [0.28, 0.673, 0.047], [-0.012, 0.043, 0.969]),
  tritanopia: through([1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]),
};

/** A flash is a rise and a fall of at least this much luminance. */
const SWING = 0.1;
const FRAMES_A_SECOND = 60;
const MOST_SWINGS = 6;

/** The largest share of the pixels that flash more than three times within any one second of these RGBA frames. */
export const countFlashes = (frames: Uint8Array[]) => {
  const pixels = frames[0].length / 4;
  const flashing = frames.map(() => 0);
  for (let pixel = 0; pixel < pixels; pixel++) {
    const swings: number[] = [];
    let [direction, least, most] = [0, Infinity, -Infinity];
    frames.forEach((frame, time) => {
      const light = luminance([0, 1, 2].map((channel) => linear[frame[pixel * 4 + channel]]));
      [least, most] = [Math.min(least, light), Math.max(most, light)];
      const turn = direction <= 0 && light - least >= SWING ? 1 : direction >= 0 && most - light >= SWING ? -1 : 0;
      if (turn !== 0) [direction, least, most] = [turn, light, light];
      if (turn !== 0) swings.push(time);
      if (swings.length > MOST_SWINGS && time - swings.at(-1 - MOST_SWINGS)! < FRAMES_A_SECOND) flashing[time]++;
    });
  }
  return Math.max(...flashing) / pixels;
};
