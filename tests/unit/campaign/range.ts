/** A test range: the campaign's own systems, flown over a script written for one test. */
import { campaign } from '../../../src/content/campaign';
import { enemy } from '../../../src/content/kit/enemies';
import { section, type Piece } from '../../../src/content/kit/sections';
import { circle } from '../../../src/content/kit/shapes';
import { rulesets } from '../../../src/content/rulesets';
import { swift } from '../../../src/content/ships/swift';
import { IDLE, packCommand } from '../../../src/core/command';
import type { Happening } from '../../../src/core/events';
import { DEFAULT_SETUP, type Setup } from '../../../src/core/setup';
import { startRun, step } from '../../../src/run/run';
import type { Pool } from '../../../src/world/pool';
import type { World } from '../../../src/world/world';

/** Every ship, with nothing to fire. */
const unarmed = { ...swift, weapons: swift.weapons.map(() => []), bomb: { ...swift.bomb, guns: [], damage: 0 } };
export const UNARMED = { swift: unarmed, lance: unarmed, heron: unarmed };

export const drone = (sketch: Partial<Parameters<typeof enemy>[0]> = {}) =>
  enemy({ shape: circle(12), health: 10, points: 100, ...sketch, name: 'drone' });

export const living = (world: World, pool: Pool) =>
  Array.from({ length: pool.end - pool.first }, (_, index) => pool.first + index).filter(
    (id) => world.Presence.serial[id] !== 0,
  );

/** The ship starts at (180, 520), and is unarmed unless one is named. */
export const openRange = (
  script: Piece[],
  ship?: Setup['ship'],
  difficulty: Setup['difficulty'] = 'normal',
  groundSpeed = 36,
) => {
  const sections = [section({ name: 'range', lasts: 600, groundSpeed }, script)];
  const stages = [{ name: 'range', power: 1, medals: { downed: 1, bestCatch: 1 }, sections }];
  const rules = { ...campaign, stages, ships: ship ? campaign.ships : UNARMED };
  const run = startRun({ ...rulesets, campaign: rules }, { ...DEFAULT_SETUP, ship: ship ?? 'swift', difficulty });
  const { world } = run;
  const { events, players, Position } = world;
  const log: { type: number; tick: number; x: number; y: number; value: number }[] = [];

  const play = (ticks: number, command = IDLE) => {
    for (let tick = 0; tick < ticks; tick++) {
      world.commands[0] = command;
      step(run);
      for (let index = 0; index < events.count; index++) {
        const [type, x, y, value] = [events.type, events.x, events.y, events.value].map((column) => column[index]);
        log.push({ type, tick: world.progress.tick, x, y, value });
      }
    }
  };
  const moveTo = (x: number, y: number) =>
    play(1, packCommand(x - Position.x[players.first], y - Position.y[players.first], 0));

  return {
    run,
    world,
    play,
    moveTo,
    seen: (type: Happening) => log.filter((event) => event.type === type),
    playUntil: (isDone: () => boolean) => {
      for (let tick = 0; !isDone(); tick++) {
        if (tick === 6000) throw new Error('It never happened.');
        play(1);
      }
    },
    /** Flies one circle in a second, from its lowest point. */
    circleAround: (x: number, y: number, radius: number) => {
      for (let tick = 0; tick <= 60; tick++) {
        moveTo(x + Math.sin((tick * Math.PI) / 30) * radius, y + Math.cos((tick * Math.PI) / 30) * radius);
      }
    },
  };
};
