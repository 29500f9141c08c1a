/**
 * Proves that a way through exists. It flies the whole run ahead of time with the ace's hand and no delay.
 * When that future holds a hit it backs up, further each time, and makes a detour. Then it puts the
 * world back and plays the commands that worked. Where no detour works, it takes the hit and goes on.
 */
import { IDLE, type Command } from '../core/command';
import type { Point } from '../core/path';
import { createStream, randomBetween, stir } from '../core/random';
import { seconds, type Ticks } from '../core/time';
import { restoreSnapshot, takeSnapshot, type Snapshot } from '../run/snapshot';
import { Outcome } from '../world/state';
import { seatDodger } from './dodger';
import type { Seer, Skill } from './pilot';

const TICKS_PER_SNAPSHOT = 15;
/** How far it backs up at most: at first, with each further try at one place, and ever. */
const FIRST_RETREAT = seconds(0.75);
const RETREAT_PER_TRY = seconds(0.1);
const LONGEST_RETREAT = seconds(12);
const MOST_TRIES = 150;
/** A place is behind it once it has flown this much further unhit. */
const CLEARANCE = seconds(1);

export const solver =
  (skill: Skill): Seer =>
  (world, seed, play) => {
    const { progress, tally, rules } = world;
    const start = takeSnapshot(world);
    const snapshots: Snapshot[] = [start];
    const commands: Command[] = [];
    const chance = createStream(seed);
    const detour = { x: 0, y: 0, until: 0 };
    let furthestHit: Ticks = -Infinity;
    let tries = 0;

    const redirect = (goal: Point): void => {
      if (progress.tick >= detour.until) return;
      goal.x = detour.x;
      goal.y = detour.y;
    };
    let nextCommand = seatDodger(world, skill, seed);

    const backUp = (): void => {
      const hitAt = progress.tick;
      const retreat = randomBetween(chance, 0, Math.min(FIRST_RETREAT + tries * RETREAT_PER_TRY, LONGEST_RETREAT));
      while (snapshots.length > 1 && snapshots[snapshots.length - 1].progress.tick > hitAt - retreat) snapshots.pop();
      restoreSnapshot(world, snapshots[snapshots.length - 1]);
      commands.length = progress.tick - start.progress.tick;
      detour.x = randomBetween(chance, 0, rules.field.width);
      detour.y = randomBetween(chance, rules.field.height / 4, rules.field.height);
      detour.until = hitAt + CLEARANCE;
      nextCommand = seatDodger(world, skill, stir(seed, chance.random), redirect);
    };

    while (progress.outcome === Outcome.Playing) {
      const { hitsTaken } = tally;
      commands.push(nextCommand());
      play(commands[commands.length - 1]);
      if (tally.hitsTaken === hitsTaken) {
        if (commands.length % TICKS_PER_SNAPSHOT === 0) snapshots.push(takeSnapshot(world));
        if (snapshots.length > (2 * LONGEST_RETREAT) / TICKS_PER_SNAPSHOT) snapshots.shift();
        continue;
      }
      if (progress.tick > furthestHit + CLEARANCE) tries = 0;
      furthestHit = Math.max(furthestHit, progress.tick);
      if (tries++ < MOST_TRIES) backUp();
      else snapshots.splice(0, snapshots.length, takeSnapshot(world));
    }

    restoreSnapshot(world, start);
    let played = 0;
    return () => commands[played++] ?? IDLE;
  };
