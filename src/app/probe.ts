/** `window.contrail`, which a page opened with `?debug` has. It only reads. */
import type { Point } from '../core/path';
import { hashWorld } from '../run/hash';
import { isOver } from '../run/run';
import { countParticles } from '../view/effects/effects';
import type { Pool } from '../world/pool';
import type { App } from './app';
import type { Session } from './session';

export interface RunState {
  readonly mode: string;
  readonly tick: number;
  readonly hash: string;
  readonly paused: boolean;
  readonly over: boolean;
  readonly score: number;
  readonly loops: number;
  readonly caught: number;
  readonly bombsUsed: number;
  readonly hitsTaken: number;
  /** CSS pixels a field unit, and the field's top left corner on the page. */
  readonly scale: number;
  readonly origin: Point;
  readonly players: Point[];
  readonly ball: Point | null;
  readonly alive: Record<'enemies' | 'bullets' | 'shots' | 'particles', number>;
  readonly spawned: Record<'enemies' | 'shots', number>;
}

export interface Probe {
  /** `isDrawn` is whether all the art has been baked. */
  readonly state: () => { run: RunState | null; isDrawn: boolean };
  /** Every command of the run so far, and where the enemy's bullets are. */
  readonly commands: () => number[];
  readonly bullets: () => Point[];
}

const placesOf = ({ run: { world } }: Session, { first, end }: Pool): Point[] =>
  Array.from({ length: end - first }, (_, index) => first + index)
    .filter((id) => world.Presence.serial[id] !== 0)
    .map((id) => ({ x: world.Position.x[id], y: world.Position.y[id] }));

const describe = ({ theatre }: App, session: Session): RunState => {
  const { run, scene } = session;
  const { progress, tally, players, balls, enemies, bullets, shots, Position } = run.world;
  const { score, loops, caught, bombsUsed, hitsTaken } = tally;
  const { scale, left, top } = theatre.layout();
  return {
    ...{ mode: run.setup.mode, tick: progress.tick, hash: hashWorld(run.world), over: isOver(run) },
    ...{ score, loops, caught, bombsUsed, hitsTaken, scale, origin: { x: left, y: top } },
    paused: !isOver(run) && session.phase() !== 'playing',
    players: Array.from({ length: players.size }, (_, index) => ({
      x: Position.x[players.first + index],
      y: Position.y[players.first + index],
    })),
    ball: placesOf(session, balls).at(0) ?? null,
    alive: {
      enemies: enemies.alive,
      bullets: bullets.alive,
      shots: shots.alive,
      particles: countParticles(scene.effects),
    },
    spawned: { enemies: enemies.spawned, shots: shots.spawned },
  };
};

export const createProbe = (app: App): Probe => ({
  state: () => ({ run: app.session && describe(app, app.session), isDrawn: app.theatre.isReady() }),
  commands: () => {
    if (!app.session) return [];
    const { progress, commands } = app.session.run.world;
    return [...app.session.recording.commands.subarray(0, progress.tick * commands.length)];
  },
  bullets: () => (app.session ? placesOf(app.session, app.session.run.world.bullets) : []),
});
