import { readChallenge, type Challenge } from './challenge';
import { readFileInSteps, type Contents } from './files';
import { Refusal } from './refusal';
import type { Job } from './replay';

/** Finds a file or a challenge in whatever a player was sent. Files come first, since a backup can hold a link. */
export function* readReceived(passedOn: string): Job<Contents | { kind: 'challenge'; challenge: Challenge } | null> {
  try {
    return yield* readFileInSteps(passedOn);
  } catch (error) {
    if (!(error instanceof Refusal && error.reason === 'foreign')) throw error;
    const challenge = readChallenge(passedOn);
    return challenge && { kind: 'challenge', challenge };
  }
}
