/** A fault in what a person typed or pasted. Its message is one line, written for them. */
export class InputError extends Error {
  /** What was wrong or missing, quoted, for a message in another language. */
  readonly culprit: string;

  constructor(message: string, culprit = '') {
    super(message);
    this.culprit = culprit;
  }
}
