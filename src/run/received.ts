import { readChallenge, type Challenge } from './challenge';
import { readFile, type Contents } from './files';
import { Refusal } from './refusal';

/** Finds a file or a challenge in whatever a player was sent. Files come first, since a backup can hold a link. */
export const readReceived = (passedOn: string): Contents | { kind: 'challenge'; challenge: Challenge } | null => {
  try {
    return readFile(passedOn);
  } catch (error) {
    if (!(error instanceof Refusal && error.reason === 'foreign')) throw error;
    const challenge = readChallenge(passedOn);
    return challenge && { kind: 'challenge', challenge };
  }
};
