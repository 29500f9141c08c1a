/** Plays a theme into slices. It never starts over: the end of each lap rings on into the next, so there is no seam. */
import { scatter } from '../../../core/random';
import { SAMPLE_RATE, SLICE_FRAMES, type Samples } from '../orders';
import { instruments } from '../band/instruments';
import { gainOf, hertzOf } from './patch';
import { createEcho, createReverb } from './room';
import { readScore, secondsPerStep, type Note, type Theme } from './score';
import { synthesise } from './synth';

interface Voice {
  readonly note: Note;
  readonly samples: Samples;
  readonly start: number;
  readonly gain: number;
}

/** Writes the next slice: its left channel, then its right. Returns whether there is more to come. */
export type Performance = (out: Samples) => boolean;

/** A note is let go a little before the next, as a player would. */
const LEGATO = 0.94;
/** Decibels by which a note may fall short, so that no two hits are alike. */
const UNEVENNESS = 1.5;
const CHORD_WIDTH = 0.6;
/** A dotted eighth. */
const ECHO_STEPS = 3;

export const perform = (theme: Theme, from: number): Performance => {
  const { notes, chords } = readScore(theme);
  const stepTime = secondsPerStep(theme);
  const frameOf = (step: number): number =>
    Math.round((step + (step % 2) * (theme.swing ?? 0)) * stepTime * SAMPLE_RATE);
  const lap = frameOf(chords.length);
  const echo = createEcho(ECHO_STEPS * stepTime);
  const reverb = createReverb(theme.reverb);
  const echoSend = new Float32Array(SLICE_FRAMES);
  const roomSend = new Float32Array(SLICE_FRAMES);
  const recordings = new Map<string, Samples>();
  let voices: Voice[] = [];
  let frame = from;
  /** Counts on through the laps. */
  let next = Math.floor(from / lap) * notes.length;

  const recordingOf = ({ instrument, pitch, steps }: Note): Samples => {
    const { patch } = instruments[instrument];
    const name = `${instrument} ${pitch} ${patch.some((layer) => layer.release) ? steps : ''}`;
    const samples = recordings.get(name) ?? synthesise(patch, hertzOf(pitch), steps * stepTime * LEGATO);
    recordings.set(name, samples);
    return samples;
  };

  const strikeUntil = (end: number): void => {
    for (; !theme.isJingle || next < notes.length; next++) {
      const note = notes[next % notes.length];
      const start = Math.floor(next / notes.length) * lap + frameOf(note.step);
      if (start >= end) return;
      if (start + frameOf(note.steps) < from) continue;
      const level = theme.level + instruments[note.instrument].level - UNEVENNESS * scatter(0, next);
      voices.push({ note, samples: recordingOf(note), start, gain: note.force * gainOf(level) });
    }
  };

  const mix = ({ note, samples, start, gain }: Voice, left: Samples, right: Samples): void => {
    const { pan = 0, room = 0, echo: echoed = 0 } = instruments[note.instrument];
    const angle = ((pan + note.spread * CHORD_WIDTH + 1) * Math.PI) / 4;
    const toLeft = Math.cos(angle);
    const toRight = Math.sin(angle);
    const offset = frame - start;
    const end = Math.min(SLICE_FRAMES, samples.length - offset);
    for (let index = Math.max(0, -offset); index < end; index++) {
      const sample = samples[index + offset] * gain;
      left[index] += sample * toLeft;
      right[index] += sample * toRight;
      roomSend[index] += sample * room;
      echoSend[index] += sample * echoed;
    }
  };

  return (out) => {
    const left = out.subarray(0, SLICE_FRAMES);
    const right = out.subarray(SLICE_FRAMES);
    for (const channel of [out, echoSend, roomSend]) channel.fill(0);
    strikeUntil(frame + SLICE_FRAMES);
    for (const voice of voices) mix(voice, left, right);
    echo(echoSend, left, right);
    reverb(roomSend, left, right);
    frame += SLICE_FRAMES;
    voices = voices.filter(({ start, samples }) => start + samples.length > frame);
    return !theme.isJingle || voices.length > 0 || frame < lap + theme.reverb * SAMPLE_RATE;
  };
};
