import { step, type Run } from '../../../src/run/run';

/** Steps a run through commands that were logged from the same point. */
export const playCommands = (run: Run, logged: readonly number[]): void => {
  const { commands } = run.world;
  for (let next = 0; next < logged.length;) {
    for (let player = 0; player < commands.length; player++) commands[player] = logged[next++];
    step(run);
  }
};
