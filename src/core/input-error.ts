/** A fault in what a person typed or pasted. Its message is one line, written for them. */
export class InputError extends Error {}
