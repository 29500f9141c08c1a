/** Runs in the page of audio.spec.ts: renders the game's own graph and worker offline, and measures what comes out. */
import { rulesets } from '../../src/content/rulesets';
import { Happening } from '../../src/core/events';
import { DEFAULT_SETUP } from '../../src/core/setup';
import { startRun } from '../../src/run/run';
import { createAudio } from '../../src/view/audio/audio';
import { createDesk, openStudio } from '../../src/view/audio/desk';
import { createMusic } from '../../src/view/audio/music';
import { SAMPLE_RATE, SLICE_FRAMES } from '../../src/view/audio/orders';
import { effects } from '../../src/view/audio/studio/effects';
import { perform } from '../../src/view/audio/studio/performance';
import { readScore, secondsPerStep } from '../../src/view/audio/studio/score';
import { themes } from '../../src/view/audio/themes/themes';
import { announce } from '../../src/world/announce';
import { decibels, highPass, loudness, peakOf, powerOf } from '../support/loudness';

/** An offline context outruns the studio, so it stops `rate` times a second to wait, and to call what `setUp` returns. */
const render = async (seconds, rate, setUp) => {
  const context = new OfflineAudioContext(2, Math.ceil(seconds * SAMPLE_RATE), SAMPLE_RATE);
  const studio = openStudio();
  let owed = Object.keys(effects).length;
  const post = studio.postMessage.bind(studio);
  studio.postMessage = (...order) => {
    owed++;
    post(...order);
  };
  const act = setUp(context, studio);
  let wake = () => {};
  studio.addEventListener('message', () => --owed === 0 && wake());
  const caughtUp = () => owed > 0 && new Promise((resolve) => (wake = resolve));

  await caughtUp();
  for (let stop = 1; stop < seconds * rate - 1; stop++) {
    void context.suspend(stop / rate).then(async () => {
      act?.(stop);
      await caughtUp();
      await context.resume();
    });
  }
  const buffer = await context.startRendering();
  studio.terminate();
  return [buffer.getChannelData(0), buffer.getChannelData(1)];
};

const between = (samples, from, to) => samples.subarray(Math.round(from * SAMPLE_RATE), Math.round(to * SAMPLE_RATE));
const levelOf = (samples, from, to) => decibels(Math.sqrt(powerOf(between(samples, from, to))));
const onsetOf = (samples) => samples.findIndex((sample) => sample !== 0);
const newWorld = () => startRun(rulesets, DEFAULT_SETUP).world;
const happen = (world, types) => {
  world.events.count = 0;
  for (const type of types) announce(world, type, world.players.first, type === Happening.EnemyDown ? 1000 : 30);
};

/** One lap and the start of the next. */
const measureTheme = async (name) => {
  const theme = themes[name];
  const bar = theme.stepsPerBar * secondsPerStep(theme);
  const lap = readScore(theme).chords.length * secondsPerStep(theme);
  const channels = await render(lap + 2, 2, (context, studio) => createDesk(context, studio).music.play(name));
  const music = channels[0].subarray(onsetOf(channels[0]));
  const treble = highPass(music, SAMPLE_RATE, 8000);
  const barLines = Array.from({ length: Math.round(lap / bar) }, (_, index) => (index + 1) * bar);
  const sharpness = barLines.map((at) => decibels(peakOf(between(treble, at - 0.002, at + 0.002))));
  const nearSeam = Array.from({ length: 20 }, (_, index) => lap - 0.25 + index * 0.025);
  return {
    lap,
    loudness: loudness(channels, SAMPLE_RATE),
    peak: decibels(Math.max(...channels.map(peakOf))),
    /** The treble at the seam, over that at the sharpest other bar line. */
    click: sharpness.pop() - Math.max(...sharpness),
    /** The quietest 25 ms near the seam, against the whole. */
    dip: Math.min(...nearSeam.map((at) => levelOf(music, at, at + 0.025))) - levelOf(music, 0, lap),
  };
};

/** The most that streamed music differs from the same music computed in one piece. */
const measureJoins = async () => {
  const [streamed] = await render(8, 2, (context, studio) =>
    createMusic(context, context.destination, studio).play('islands'),
  );
  const next = perform(themes.islands, 0);
  const slice = new Float32Array(2 * SLICE_FRAMES);
  const whole = new Float32Array(14 * SLICE_FRAMES);
  for (let at = 0; at < whole.length; at += SLICE_FRAMES) {
    next(slice);
    whole.set(slice.subarray(0, SLICE_FRAMES), at);
  }
  const lag = onsetOf(streamed) - onsetOf(whole);
  return peakOf(whole.map((sample, at) => sample - streamed[at + lag]));
};

/** Busier than any play: the common events on every tick, and all the rest together once a second. */
const measureBedlam = async () => {
  const { Volley, ShotFired, Impact, Deflected, EnemyDown, Graze, BulletCleared, CoinCollected, Burst } = Happening;
  const common = [Volley, ShotFired, Impact, Deflected, EnemyDown, Graze, BulletCleared, CoinCollected, Burst];
  const world = newWorld();
  world.Player.power[world.players.first] = 5;
  let voices = 0;
  const channels = await render(8, 60, (context, studio) => {
    const { music, hear, sound } = createDesk(context, studio);
    const createSource = context.createBufferSource.bind(context);
    context.createBufferSource = () => (voices++, createSource());
    music.play('core');
    return (tick) => {
      happen(world, tick % 60 === 0 && tick > 200 ? Object.values(Happening) : common);
      hear(world);
      if (tick === 240) sound('warning', 0.5);
    };
  });
  return {
    peak: decibels(Math.max(...channels.map(peakOf))),
    loudness: loudness(channels, SAMPLE_RATE),
    voicesPerSecond: voices / 8,
  };
};

/** Decibels by which the music is down half a second after a death, and four seconds after. */
const measureDuck = async () => {
  const renderWith = (types) =>
    render(6, 2, (context, studio) => {
      const { music, mixer, hear } = createDesk(context, studio);
      const world = newWorld();
      mixer.setVolumes({ music: 1, effects: 0 });
      music.play('islands');
      return (stop) => {
        happen(world, stop === 2 ? types : []);
        hear(world);
      };
    });
  const [[calm], [ducked]] = await Promise.all([renderWith([]), renderWith([Happening.ShipLost])]);
  return [1.5, 5].map((at) => levelOf(calm, at, at + 0.5) - levelOf(ducked, at, at + 0.5));
};

/** The app's interface on a live context, with a meter on its output. */
const goLive = () => {
  let meter;
  window.AudioContext = class extends AudioContext {
    constructor(options) {
      super(options);
      meter = new AnalyserNode(this);
      meter.connect(this.destination);
      Object.defineProperty(this, 'destination', { value: meter });
    }
  };
  const audio = createAudio();
  addEventListener('pointerup', audio.unlock);
  const isSounding = () => {
    const samples = new Float32Array(meter.fftSize);
    meter.getFloatTimeDomainData(samples);
    return meter.context.state === 'running' && peakOf(samples) > 0.001;
  };
  Object.assign(window, { audio, isSounding, context: meter.context });
};

const loops = Object.keys(themes).filter((name) => !themes[name].isJingle);
Object.assign(window, { loops, measureTheme, measureJoins, measureBedlam, measureDuck, goLive });
