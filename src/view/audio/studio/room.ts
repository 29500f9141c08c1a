/** Echo and reverberation. Each takes a mono send, adds its answer to two channels, and rings on from call to call. */
import { SAMPLE_RATE, type Samples } from '../orders';

export type Send = (input: Samples, left: Samples, right: Samples) => void;

/** Repeats that cross from side to side, each duller than the last. */
export const createEcho = (seconds: number): Send => {
  const length = Math.round(seconds * SAMPLE_RATE);
  const first = new Float32Array(length);
  const second = new Float32Array(length);
  const dulled = new Float32Array(1);
  let place = 0;
  return (input, left, right) => {
    for (let frame = 0; frame < input.length; frame++, place = (place + 1) % length) {
      left[frame] += first[place];
      right[frame] += second[place];
      dulled[0] += 0.5 * (input[frame] + 0.45 * second[place] - dulled[0]);
      second[place] = 0.7 * first[place];
      first[place] = dulled[0];
    }
  };
};

/** In frames, and all prime, so that their echoes never line up. */
const LINES = [601, 773, 997, 1259, 1543, 1871, 2203, 2609];
/** One more than a mask, and longer than any line. */
const RING = 4096;
/** The share of the way to its input that a line's low-pass filter moves each frame. */
const BRIGHTNESS = 0.62;
/** The same for the filter that keeps what is under about 200 Hz out of the room, where it would be mud. */
const RUMBLE = 0.04;

/** A feedback delay network: each line feeds all the others. It falls by 60 dB in `seconds`. */
export const createReverb = (seconds: number): Send => {
  const count = LINES.length;
  const rings = new Float32Array(count * RING);
  const returns = new Float32Array(count);
  const losses = Float32Array.from(LINES, (length) => 0.001 ** (length / SAMPLE_RATE / seconds));
  const rumble = new Float32Array(1);
  let place = 0;
  return (input, left, right) => {
    for (let frame = 0; frame < input.length; frame++, place = (place + 1) % RING) {
      let sum = 0;
      for (let line = 0; line < count; line++) {
        const delayed = rings[line * RING + ((place - LINES[line]) & (RING - 1))];
        returns[line] += BRIGHTNESS * (delayed * losses[line] - returns[line]);
        sum += returns[line];
      }
      rumble[0] += RUMBLE * (input[frame] - rumble[0]);
      const feed = 0.4 * (input[frame] - rumble[0]) - (2 * sum) / count;
      for (let line = 0; line < count; line++) rings[line * RING + place] = returns[(line + 3) % count] + feed;
      left[frame] += returns[0] - returns[2] + returns[5] - returns[7];
      right[frame] += returns[1] - returns[3] + returns[4] - returns[6];
    }
  };
};
