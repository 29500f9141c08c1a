/** Music and effects, each with its volume, through one limiter. */

/** Each from 0 to 1. */
export interface Volumes {
  readonly music: number;
  readonly effects: number;
}

export interface Mixer {
  readonly music: AudioNode;
  readonly effects: AudioNode;
  readonly setVolumes: (volumes: Volumes) => void;
  /** Drops the music to a share of its level, and lets it back after some seconds. */
  readonly duck: (share: number, seconds: number) => void;
}

/** Time constants, in seconds. */
const QUICKLY = 0.02;
const SLOWLY = 0.35;

export const createMixer = (context: BaseAudioContext): Mixer => {
  const limiter = new DynamicsCompressorNode(context, {
    threshold: -7,
    knee: 0,
    ratio: 20,
    attack: 0.001,
    release: 0.15,
  });
  const ducker = new GainNode(context);
  const music = new GainNode(context);
  const effects = new GainNode(context);
  music.connect(ducker).connect(limiter);
  effects.connect(limiter).connect(context.destination);
  let duckedUntil = 0;

  return {
    music,
    effects,
    setVolumes: (volumes) => {
      // Squared, a slider's travel sounds even.
      music.gain.setTargetAtTime(volumes.music ** 2, context.currentTime, QUICKLY);
      effects.gain.setTargetAtTime(volumes.effects ** 2, context.currentTime, QUICKLY);
    },
    duck: (share, seconds) => {
      const now = context.currentTime;
      // A brief dip must not end a long one.
      if (now + seconds < duckedUntil) return;
      duckedUntil = now + seconds;
      ducker.gain
        .cancelScheduledValues(now)
        .setTargetAtTime(share, now, QUICKLY)
        .setTargetAtTime(1, duckedUntil, SLOWLY);
    },
  };
};
