import { InputError } from '../core/input-error';

/**
 * `foreign`: it holds nothing of Contrail's. `newer`: its format or its rules are unknown here.
 * `untrue`: it is well formed, but playing it does not give what it claims. `gone`: storage cannot give it.
 */
export type Reason = 'foreign' | 'cut' | 'large' | 'damaged' | 'newer' | 'untrue' | 'gone';

/** Why a link, a file or a stored run cannot be used. The app words the reason in the player's language. */
export class Refusal extends InputError {
  readonly reason: Reason;

  constructor(reason: Reason, message: string) {
    super(message);
    this.reason = reason;
  }
}
