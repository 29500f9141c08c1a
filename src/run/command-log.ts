import { seconds } from '../core/time';
import { step, type Run } from './run';

/** Every command of a run: each tick's, player by player. */
export interface CommandLog {
  commands: Int32Array;
  length: number;
}

/** Enough that a campaign never has to grow it in play. */
const FIRST_CAPACITY = seconds(20 * 60);

export const createLog = (): CommandLog => ({ commands: new Int32Array(FIRST_CAPACITY), length: 0 });

export const record = (log: CommandLog, commands: Int32Array): void => {
  if (log.length + commands.length > log.commands.length) {
    const grown = new Int32Array(log.commands.length * 2);
    grown.set(log.commands);
    log.commands = grown;
  }
  log.commands.set(commands, log.length);
  log.length += commands.length;
};

export const loggedCommands = (log: CommandLog): number[] => Array.from(log.commands.subarray(0, log.length));

/** Steps a run through commands that were logged from the same point. */
export const playCommands = (run: Run, logged: readonly number[]): void => {
  const { commands } = run.world;
  for (let next = 0; next < logged.length;) {
    for (let player = 0; player < commands.length; player++) commands[player] = logged[next++];
    step(run);
  }
};
