/** Finds what hit the ship, and who fired it, by playing those moments again. The simulation pays nothing for it. */
import { Happening } from '../core/events';
import { length } from '../core/maths';
import type { Point } from '../core/path';
import { NO_CONTACT } from '../core/sweep';
import type { Ticks } from '../core/time';
import { NONE, type Pool } from '../world/pool';
import type { World } from '../world/world';
import { loadCommands } from './replay';
import { step } from './run';
import { seek, startOfTimeline, stepAlong, type Timeline } from './timeline';

/** One entity, for as long as it lives, wherever its pool moves it. */
export interface Identity {
  readonly pool: Pool;
  readonly serial: number;
}

export interface Source extends Identity, Point {
  /** When it fired, from (x, y). */
  readonly tick: Ticks;
}

export interface Culprit extends Identity {
  /** Null for a collision with a craft, or a shot fired before the timeline begins. */
  readonly source: Source | null;
}

/** Its id now, or NONE. */
export const locate = ({ Presence }: World, { pool, serial }: Identity): number => {
  const id = Presence.serial.indexOf(serial, pool.first);
  return id >= 0 && id < pool.end ? id : NONE;
};

/** Plays one tick, and after each system asks `inspect`, with the serials and the count of events from before it. */
const inspectTick = <Finding>(
  timeline: Timeline,
  tick: Ticks,
  inspect: (serials: Int32Array, firstEvent: number) => Finding | null,
): Finding | null => {
  const { run, commands } = timeline.recording;
  const { Presence, events, contacts } = run.world;
  let finding: Finding | null = null;
  const systems = run.systems.map((system) => (): void => {
    const [serials, firstEvent] = [Presence.serial.slice(), events.count];
    system();
    finding ??= inspect(serials, firstEvent);
  });
  seek(timeline, tick - 1);
  contacts.count = 0;
  loadCommands(run, commands);
  step({ ...run, systems });
  return finding;
};

const idsOf = ({ first, end }: Pool): number[] => Array.from({ length: end - first }, (_, index) => first + index);

const nearest = (candidates: number[], { x, y }: { x: Float32Array; y: Float32Array }, to: Point): number | undefined =>
  candidates.sort((a, b) => length(x[a] - to.x, y[a] - to.y) - length(x[b] - to.x, y[b] - to.y)).at(0);

const findBirth = (timeline: Timeline, { pool, serial }: Identity): Ticks | null => {
  const { pools, progress } = timeline.recording.run.world;
  const before = timeline.snapshots.findLast((snapshot) => snapshot.pools[pools.indexOf(pool)].spawned < serial);
  if (!before) return null;
  seek(timeline, before.progress.tick);
  while (pool.spawned < serial) if (!stepAlong(timeline)) return null;
  return progress.tick;
};

const findSource = (timeline: Timeline, shot: Identity): Source | null => {
  const { world } = timeline.recording.run;
  const { enemies, bullets, events, Presence, Position, Sprite } = world;
  const tick = findBirth(timeline, shot);
  if (tick === null) return null;

  const source = inspectTick(timeline, tick, (serials, firstEvent): Source | null => {
    const born = locate(world, shot);
    if (born === NONE) return null;
    const place = { x: Position.x[born], y: Position.y[born] };
    const volleys = Array.from({ length: events.count - firstEvent }, (_, index) => firstEvent + index).filter(
      (event) => events.type[event] === Happening.Volley || events.type[event] === Happening.BeamWarned,
    );
    const volley = nearest(volleys, events, place);
    const fits = (id: number): boolean =>
      volley === undefined
        ? Presence.serial[id] === 0
        : Sprite.look[id] === events.look[volley] && Sprite.angle[id] === events.angle[volley];
    // What no gun announces came out of something that has just died: a wreck, a mine or a splitting bullet.
    const suspects = [...idsOf(enemies), ...idsOf(bullets)].filter((id) => serials[id] !== 0 && fits(id));
    const id = nearest(suspects, Position, place);
    if (id === undefined) return null;
    const pool = idsOf(enemies).includes(id) ? enemies : bullets;
    return { pool, serial: serials[id], tick, x: Position.x[id], y: Position.y[id] };
  });
  return source?.pool === bullets && source.serial !== shot.serial ? findSource(timeline, source) : source;
};

/** What struck the player at this tick, or null if nothing did. It leaves the timeline at some earlier tick. */
export const findCulprit = (timeline: Timeline, hit: Ticks): Culprit | null => {
  const { contacts, pools, players, enemies } = timeline.recording.run.world;
  if (hit <= startOfTimeline(timeline)) return null;
  const attacker = inspectTick(timeline, hit, (serials): Identity | null => {
    for (let index = 0; index < contacts.count; index++) {
      if (contacts.target[index] !== players.first || contacts.time[index] === NO_CONTACT) continue;
      return { pool: pools[contacts.pool[index]], serial: serials[contacts.attacker[index]] };
    }
    return null;
  });
  return attacker && { ...attacker, source: attacker.pool === enemies ? null : findSource(timeline, attacker) };
};
