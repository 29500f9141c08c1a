import { parseArgs } from 'node:util';
import { InputError } from '../core/input-error';
import { quote } from '../run/parse-setup';

interface Option {
  /** What to call its value in the help; a switch has none. */
  readonly takes?: string;
  readonly help: string;
}

/** The options that were given. A switch has the empty string. */
export type Options = Partial<Record<string, string>>;

export interface Subcommand {
  readonly usage: string;
  readonly purpose: string;
  /** The name that its one bare word, if it takes one, is given among the options. */
  readonly operand?: string;
  readonly options: Readonly<Record<string, Option>>;
  readonly run: (options: Options) => Promise<void> | void;
}

const helpFor = ({ usage, purpose, options }: Subcommand): string => {
  const rows = Object.entries(options).map(
    ([name, { takes = '', help }]) => `  ${`--${name} ${takes}`.padEnd(20)}${help}`,
  );
  return [`Usage: ${usage}`, '', purpose, '', ...rows].join('\n');
};

/** Prints the help and gives null, if that is what was asked for. */
export const readOptions = (args: string[], subcommand: Subcommand): Options | null => {
  const known = new Map(Object.entries(subcommand.options));
  const types = [...known].map(([name, { takes }]) => [name, { type: takes ? 'string' : 'boolean' }] as const);
  // Node's own complaints run to several lines, so its tokens are checked here.
  const { tokens } = parseArgs({ args, options: Object.fromEntries(types), strict: false, tokens: true });
  const given: Options = {};
  for (const token of tokens) {
    if (token.kind === 'positional') {
      const { operand, usage } = subcommand;
      if (!operand || operand in given) throw new InputError(`Unexpected ${quote(token.value)}. Usage: ${usage}`);
      given[operand] = token.value;
    }
    if (token.kind !== 'option') continue;
    const { name, rawName, value } = token;
    if (name === 'help' || name === 'h') {
      console.log(helpFor(subcommand));
      return null;
    }
    const option = known.get(name);
    if (!option) {
      throw new InputError(`Unknown option ${quote(rawName)}. Choose from: --${[...known.keys()].join(', --')}.`);
    }
    if (option.takes && (value === undefined || value.startsWith('--')))
      throw new InputError(`${rawName} needs a value.`);
    if (!option.takes && value !== undefined) throw new InputError(`${rawName} takes no value.`);
    given[name] = value ?? '';
  }
  return given;
};
