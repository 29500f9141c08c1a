import { createReadStream, writeFileSync } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { getSystemErrorMap } from 'node:util';
import { InputError } from '../core/input-error';
import { checkSize, MOST_TEXT } from '../run/passed-on';

const explain = (action: string, path: string, error: unknown): InputError => {
  const { errno = 0, message } = error as NodeJS.ErrnoException;
  return new InputError(`Cannot ${action} ${JSON.stringify(path)}: ${getSystemErrorMap().get(errno)?.[1] ?? message}.`);
};

/** It reads no further than the size limit, even from a pipe. */
export const readText = async (path: string): Promise<string> => {
  const bytes = await buffer(createReadStream(path, { end: MOST_TEXT })).catch((error: unknown) => {
    throw explain('read', path, error);
  });
  checkSize(bytes.length);
  return bytes.toString();
};

export const writeText = (path: string, text: string): void => {
  try {
    writeFileSync(path, text);
  } catch (error) {
    throw explain('write', path, error);
  }
};
