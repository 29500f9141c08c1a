#!/usr/bin/env node
import { InputError } from '../core/input-error';
import { quote } from '../run/parse-setup';
import { flyCommand } from './fly';
import { readOptions, type Subcommand } from './options';
import { serveCommand } from './serve';
import { verifyCommand } from './verify';

const subcommands: ReadonlyMap<string, Subcommand> = new Map([
  ['serve', serveCommand],
  ['fly', flyCommand],
  ['verify', verifyCommand],
]);

const overview = `Contrail, a vertical shooter for one thumb.

Usage:
${Array.from(subcommands.values(), ({ usage, purpose }) => `  ${usage}\n      ${purpose}`).join('\n')}

Add --help to a command for its options.`;

const main = async (words: string[]): Promise<void> => {
  const [first = ''] = words;
  if (['help', '--help', '-h'].includes(first)) return console.log(overview);
  const isNamed = first !== '' && !first.startsWith('-');
  const subcommand = isNamed ? subcommands.get(first) : serveCommand;
  if (!subcommand) {
    throw new InputError(`Unknown command ${quote(first)}. Choose from: ${[...subcommands.keys()].join(', ')}.`);
  }
  const options = readOptions(words.slice(isNamed ? 1 : 0), subcommand);
  if (options) await subcommand.run(options);
};

try {
  await main(process.argv.slice(2));
} catch (error) {
  console.error(`contrail: ${error instanceof Error ? error.message : String(error)}`);
  process.exitCode = 1;
}
