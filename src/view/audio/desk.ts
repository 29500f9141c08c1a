/** The whole graph, on any context: a live one in the game, an offline one when it is measured. */
import type { World } from '../../world/world';
import { createMixer, type Mixer } from './mixer';
import { createMusic, type Music } from './music';
import { createListener } from './reactions';
import { createSampler, type Sampler } from './sampler';

export interface Desk {
  readonly mixer: Mixer;
  readonly music: Music;
  readonly sound: Sampler;
  readonly hear: (world: World) => void;
}

export const openStudio = (): Worker => new Worker(new URL('./studio/worker.ts', import.meta.url), { type: 'module' });

/** `studio` is newly opened, and has yet to deliver its effects. */
export const createDesk = (context: BaseAudioContext, studio: Worker): Desk => {
  const mixer = createMixer(context);
  const music = createMusic(context, mixer.music, studio);
  const sound = createSampler(context, mixer.effects, studio, music.tuning);
  return { mixer, music, sound, hear: createListener(sound, mixer.duck) };
};
