/** Plays a classic and watches it from outside, by where things are on each tick. */
import { rulesets } from '../../../src/content/rulesets';
import { moveXOf, packCommand } from '../../../src/core/command';
import { keyStride } from '../../../src/core/keys';
import type { ClassicName } from '../../../src/core/rules/classics';
import type { Vehicle } from '../../../src/core/rules/ruleset';
import { DEFAULT_SETUP, type Setup } from '../../../src/core/setup';
import { isOver, startRun, step, type Run } from '../../../src/run/run';
import { killAll, type Pool } from '../../../src/world/pool';

export const start = <Name extends ClassicName>(mode: Name, changes: Partial<Setup> = {}) =>
  startRun(rulesets, { ...DEFAULT_SETUP, ...changes, mode });

export const tick = (run: Run, ...commands: number[]) => {
  run.world.commands.fill(0).set(commands);
  step(run);
};

export const play = (run: Run, ticks: number, ...commands: number[]) => {
  for (let count = 0; count < ticks; count++) tick(run, ...commands);
};

/** The ticks played until something came true. */
export const until = (run: Run, isDone: () => boolean, ...commands: number[]) => {
  for (let ticks = 1; ticks <= 20_000; ticks++) {
    tick(run, ...commands);
    if (isDone()) return ticks;
    if (isOver(run)) break;
  }
  throw new Error('It never happened.');
};

export const living = ({ world }: Run, pool: Pool) =>
  Array.from({ length: pool.end - pool.first }, (_, index) => pool.first + index).filter(
    (id) => world.Presence.serial[id] !== 0,
  );

export const centre = ({ world }: Run, id: number) => ({ x: world.Position.x[id], y: world.Position.y[id] });

export const put = ({ world }: Run, id: number, x: number, y: number) => {
  world.Position.x[id] = x;
  world.Position.y[id] = y;
};

/** Stands something still at a place. */
export const pin = (run: Run, id: number, x: number, y: number) => {
  put(run, id, x, y);
  run.world.Velocity.x[id] = 0;
  run.world.Velocity.y[id] = 0;
};

export const happenings = ({ world: { events } }: Run, type: number) =>
  events.type.subarray(0, events.count).filter((other) => other === type).length;

export const makeSafe = ({ world }: Run) => {
  world.Health.safeUntil[world.players.first] = 1e9;
};

export const holdFire = ({ world }: Run) => {
  world.Emitter.pattern[world.players.first] = 0;
  killAll(world, world.shots);
};

/** Where a player ends up when it is pushed as far as it will go. */
export const shoved = (run: Run, x: number, y: number, player = 0) => {
  const commands = player === 0 ? [packCommand(x, y, 0)] : [0, packCommand(x, y, 0)];
  play(run, 2, ...commands);
  return centre(run, run.world.players.first + player);
};

/** Holds a key for the first player, carrying over what a command cannot hold. Gives the distance moved. */
export const holdKey = (run: Run, vehicle: Vehicle, ticks: number, x: number, y: number) => {
  const from = centre(run, run.world.players.first);
  let owed = 0;
  for (let held = 0; held < ticks; held++) {
    owed += keyStride(vehicle, held);
    const move = moveXOf(packCommand(owed, 0, 0));
    owed -= move;
    tick(run, packCommand(move * x, move * y, 0));
  }
  const to = centre(run, run.world.players.first);
  return (to.x - from.x) * x + (to.y - from.y) * y;
};

export interface Track {
  /** The tick at whose end it was first seen. */
  born: number;
  path: { x: number; y: number }[];
}

/** Follows everything in a pool for a while, in order of appearance. */
export const follow = (run: Run, pool: Pool, ticks: number, ...commands: number[]) => {
  const tracks = new Map<number, Track>();
  for (let count = 0; count < ticks && !isOver(run); count++) {
    tick(run, ...commands);
    for (const id of living(run, pool)) {
      const serial = run.world.Presence.serial[id];
      const track = tracks.get(serial) ?? { born: run.world.progress.tick, path: [] };
      track.path.push(centre(run, id));
      tracks.set(serial, track);
    }
  }
  return [...tracks.values()];
};

/** Downward, in units a second, over its first half second. */
export const fallOf = ({ path }: Track) => (path[30].y - path[0].y) * 2;

export const gaps = (ticks: number[]) => ticks.slice(1).map((at, index) => at - ticks[index]);

/** The largest distance at which something still happens, to a 500th of a unit. */
export const reachOf = (happensAt: (distance: number) => boolean) => {
  let [near, far] = [0, 128];
  while (far - near > 0.002) {
    const middle = (near + far) / 2;
    if (happensAt(middle)) near = middle;
    else far = middle;
  }
  return near;
};

export const seeds = (count: number) => Array.from({ length: count }, (_, index) => index + 1);
