import { isFlight, type Run } from '../run/run';
import { createFlightGame } from './flight/game';
import type { Game, Input } from './game';

export const gameOf = async (run: Run, input: Input): Promise<Game> => {
  if (isFlight(run)) return createFlightGame(run, input);
  return (await import('./classics')).createClassicGame(run, input);
};
