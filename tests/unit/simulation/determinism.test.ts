import { describe, expect, it } from 'vitest';
import { rulesets } from '../../../src/content/rulesets';
import { BOMB, packCommand } from '../../../src/core/command';
import { DEFAULT_SETUP, type Setup } from '../../../src/core/setup';
import { pilots } from '../../../src/pilot/pilots';
import { hashWorld } from '../../../src/run/hash';
import { isOver, startRun, type Run } from '../../../src/run/run';
import { restoreSnapshot, takeSnapshot } from '../../../src/run/snapshot';
import { living } from '../campaign/range';
import { playCommands } from './command-log';

/** Wide circles through the thick of it, with a bomb now and then: loops, hits, deaths and coins. */
const reckless = Array.from({ length: 600 }, (_, tick) =>
  packCommand(Math.cos(tick / 9) * 8, Math.sin(tick / 9) * -8, tick % 400 === 250 ? BOMB : 0),
);

const hashesOf = (run: Run, commands: number[]) =>
  commands.map((command) => {
    playCommands(run, [command]);
    return hashWorld(run.world);
  });

describe.each(['swift', 'lance', 'heron'] as const)('a snapshot of the %s amid crowded collisions', (ship) => {
  it('gives the same hashes as playing on, in its own world and in a new one', () => {
    const setup: Setup<'campaign'> = { ...DEFAULT_SETUP, mode: 'campaign', stage: 1, difficulty: 'insane', ship };
    const run = startRun(rulesets, setup);
    const { world } = run;
    world.Player.lives[world.players.first] = 99;
    world.progress.section = world.rules.stages[0].sections.findIndex(({ name }) => name === 'the armada');
    const nextCommand = pilots.ace(world, 1);
    const isCrowded = () => world.bullets.alive > 100 && world.contacts.count >= 2 && world.enemies.alive >= 10;
    while (!isCrowded() && !isOver(run)) playCommands(run, [nextCommand()]);
    const snapshot = takeSnapshot(world);
    const playedOn = hashesOf(run, reckless);
    const tally = { ...world.tally };
    for (const count of ['hitsTaken', 'caught', 'downed', 'bombsUsed'] as const) {
      expect(tally[count], count).toBeGreaterThan(snapshot.tally[count]);
    }

    for (const other of [run, startRun(rulesets, setup)]) {
      restoreSnapshot(other.world, snapshot);
      expect(hashesOf(other, reckless)).toEqual(playedOn);
      expect(other.world.tally).toEqual(tally);
    }
  });
});

it('two runs stepped in turn do not touch each other', () => {
  const start = () => startRun(rulesets, DEFAULT_SETUP);
  const alone = hashesOf(start(), reckless);
  const [one, other] = [start(), start()];
  const inTurn = reckless.flatMap((command) => {
    playCommands(other, [packCommand(1, -1, BOMB)]);
    return hashesOf(one, [command]);
  });
  expect(inTurn).toEqual(alone);
});

it('the hash shows a sixteenth of a unit, a point of health and a point of score', () => {
  const run = startRun(rulesets, DEFAULT_SETUP);
  const { world } = run;
  playCommands(run, reckless.slice(0, 120));
  const [enemy] = living(world, world.enemies);
  const changes = [
    () => {},
    () => (world.Position.x[world.players.first] += 1 / 16),
    () => (world.Velocity.y[enemy] += 1 / 16),
    () => world.Health.points[enemy]--,
    () => world.tally.score++,
  ];
  const hashes = changes.map((change) => {
    change();
    return hashWorld(world);
  });
  expect(new Set(hashes).size).toBe(changes.length);
});
