/** What each event of the simulation sounds like. */
import { ruleOf } from '../../core/catalogue';
import { Happening } from '../../core/events';
import { SHIP_NAMES } from '../../core/rules/ruleset';
import type { World } from '../../world/world';
import type { Mixer } from './mixer';
import { isWarningDue } from './programme';
import { CENTRE, type Sampler } from './sampler';
import type { EffectName } from './studio/effects';
import type { GunName } from './studio/guns';

/** An effect, played where the event was, or a function of the event's index for one that needs more. */
type Reaction = EffectName | ((world: World, event: number) => void);

const PENTATONIC = [0, 2, 4, 7, 9];
/** Semitones up to a rung of the scale. */
const climb = (rung: number): number => PENTATONIC[rung % 5] + 12 * Math.floor(rung / 5);

/** A loop's run of chimes gains a note with each of these catches. */
const CHIME_CATCHES = [1, 1, 2, 3, 5, 7, 10, 13, 16, 20, 25, 30];
/** Seconds. */
const CHIME_EVERY = 0.042;
/** The catch that raises the multiplier. */
const GOOD_CATCH = 5;
/** Coins, and returns of a ball, climb the scale until this many ticks pass without one. */
const COIN_STREAK = 30;
const RALLY_STREAK = 150;
/** An enemy worth this many points goes up with a boom. */
const BIG_KILL = 400;
/** Of one type of event. A bomb clears hundreds of bullets in a tick, and the rest need not even be tried. */
const MOST_A_TICK = 2;

/** By the ship's look, then its power. */
const GUNS = new Map<string, GunName[]>(
  SHIP_NAMES.map((ship) => [ship, ([1, 2, 3, 4, 5] as const).map((power): GunName => `${ship}${power}`)]),
);

const acrossOf = ({ events, rules }: World, event: number): number => events.x[event] / rules.field.width;

const createReactions = (sound: Sampler, duck: Mixer['duck']): Partial<Record<Happening, Reaction>> => {
  const ducking =
    (effect: EffectName, share: number, seconds: number): Reaction =>
    () => {
      sound(effect, CENTRE);
      duck(share, seconds);
    };

  /** Past the top of `rungs`, it goes round the last four again. */
  const climbing = (effect: EffectName, rungs: number, patience: number): Reaction => {
    let rung = 0;
    let lastTick = 0;
    return (world, event) => {
      const { tick } = world.progress;
      if (tick < lastTick || tick > lastTick + patience) rung = 0;
      lastTick = tick;
      if (sound(effect, acrossOf(world, event), climb(rung))) rung += rung < rungs ? 1 : -3;
    };
  };

  const fire: Reaction = (world, event) => {
    const { Player, players, catalogue } = world;
    const guns = GUNS.get(ruleOf(catalogue, Player.vehicle, players.first).look);
    // Craft of other modes have the Swift's middling gun.
    sound(guns?.[Player.power[players.first] - 1] ?? 'swift3', acrossOf(world, event));
  };

  const closeLoop: Reaction = (world, event) => {
    const caught = world.events.value[event];
    sound('ring', acrossOf(world, event));
    for (let rung = 0; caught >= CHIME_CATCHES[rung]; rung++) {
      sound('chime', rung % 2 === 0 ? 0.3 : 0.7, climb(rung) - 12, rung * CHIME_EVERY);
    }
    if (caught < GOOD_CATCH) return;
    sound('bloom', CENTRE);
    duck(0.55, 0.4);
  };

  return {
    [Happening.Volley]: 'volley',
    [Happening.ShotFired]: fire,
    [Happening.Impact]: 'impact',
    [Happening.Deflected]: 'deflected',
    [Happening.ShieldBroken]: 'shieldBroken',
    [Happening.EnemyDown]: (world, event) =>
      sound(world.events.value[event] < BIG_KILL ? 'pop' : 'boom', acrossOf(world, event)),
    [Happening.PartBroken]: 'partBroken',
    [Happening.BossDown]: ducking('bossDown', 0.4, 1),
    [Happening.PhaseEnded]: 'phaseEnded',
    [Happening.Graze]: 'graze',
    [Happening.ShipStruck]: 'shipStruck',
    [Happening.ShipLost]: ducking('shipLost', 0.15, 1.4),
    [Happening.Bomb]: ducking('bomb', 0.5, 0.7),
    [Happening.BulletCleared]: 'bulletCleared',
    [Happening.LoopClosed]: closeLoop,
    [Happening.CoinCollected]: climbing('coin', 8, COIN_STREAK),
    [Happening.PowerCollected]: 'power',
    [Happening.BombCollected]: 'spareBomb',
    [Happening.LifeEarned]: 'life',
    [Happening.StageCleared]: 'stageCleared',
    [Happening.BeamWarned]: 'beamWarned',
    [Happening.BeamLit]: 'beamLit',
    [Happening.Spotted]: 'spotted',
    [Happening.EntryWarned]: 'entryWarned',
    [Happening.FuseTripped]: 'fuseTripped',
    [Happening.Burst]: 'pop',
    [Happening.Continued]: 'takeOff',
    [Happening.Served]: 'serve',
    [Happening.Bounced]: 'wall',
    [Happening.Returned]: climbing('paddle', 10, RALLY_STREAK),
    [Happening.PointScored]: 'point',
  };
};

/** Returns a function that sounds the tick that a world has just played. */
export const createListener = (sound: Sampler, duck: Mixer['duck']): ((world: World) => void) => {
  const reactions = createReactions(sound, duck);
  const heard = new Uint16Array(Object.keys(Happening).length);
  return (world) => {
    const { events } = world;
    heard.fill(0);
    for (let event = 0; event < events.count; event++) {
      const type = events.type[event] as Happening;
      if (heard[type]++ >= MOST_A_TICK) continue;
      const reaction = reactions[type];
      if (typeof reaction === 'string') sound(reaction, acrossOf(world, event));
      else reaction?.(world, event);
    }
    if (isWarningDue(world)) sound('warning', CENTRE);
  };
};
