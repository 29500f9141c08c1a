/** The two text files: one replay, and a backup of everything. Both are JSON between a fixed opening and ending. */
import * as v from 'valibot';
import { readCommands, writeCommands } from './command-text';
import { filingEntries, filingOf, type Filing } from './filing';
import { checkSize, checkVersion, hardyJson, tidy } from './passed-on';
import { achievementSchema, type Achievement } from './records';
import { Refusal } from './refusal';
import { complete, FORMAT_VERSION, labelEntries, marksIn, MOST_TICKS, type Job, type Replay } from './replay';
import { parse, parseJson, whole } from './schemas';

const MOST_PLAYERS = 2;
/** Of all the runs in a backup together, which bounds the memory that they unpack to. */
export const MOST_BACKUP_TICKS: number = 4 * MOST_TICKS;
const MOST_ENTRIES = 20_000;

const list = <Item>(item: v.GenericSchema<unknown, Item>, most: number): v.GenericSchema<unknown, Item[]> =>
  v.pipe(
    v.unknown(),
    // Checked first, so that a huge list is refused before its items are read.
    v.check((items) => Array.isArray(items) && items.length <= most),
    v.array(item),
  );

const writtenReplaySchema = v.object({
  ...labelEntries,
  hashes: list(whole(0xffff_ffff), marksIn(MOST_TICKS)),
  scores: list(whole(Number.MAX_SAFE_INTEGER), marksIn(MOST_TICKS)),
  commands: v.pipe(list(v.string(), MOST_PLAYERS), v.nonEmpty()),
});
type WrittenReplay = v.InferOutput<typeof writtenReplaySchema>;

const pack = ({ ruleset, setup, outcome, claim, players, hashes, scores, commands }: Replay): WrittenReplay => ({
  ruleset,
  setup,
  outcome,
  claim,
  hashes: Array.from(hashes, (hash) => hash >>> 0),
  scores: [...scores],
  commands: writeCommands(commands, players),
});

/** A file holds no checkpoint: nothing from outside is trusted but commands. */
const unpack = ({ ruleset, setup, outcome, claim, hashes, scores, commands }: WrittenReplay): Replay => {
  if (hashes.length !== marksIn(claim.ticks) || scores.length !== hashes.length) {
    throw new Refusal('damaged', `It is damaged: its hashes and scores do not last its ${claim.ticks} ticks.`);
  }
  return {
    ruleset,
    setup,
    outcome,
    claim,
    players: commands.length,
    commands: readCommands(commands, claim.ticks),
    hashes: Int32Array.from(hashes),
    scores: Float64Array.from(scores),
    checkpoints: [],
  };
};

export interface Backup {
  readonly records: readonly Achievement[];
  readonly preferences: Record<string, unknown>;
  readonly runs: readonly (Filing & Replay)[];
}

const backupSchema = v.object({
  records: list(achievementSchema, MOST_ENTRIES),
  preferences: v.record(v.pipe(v.string(), v.maxLength(40)), v.looseObject({})),
  runs: list(v.object({ ...filingEntries, ...writtenReplaySchema.entries }), MOST_ENTRIES),
});

const ENDING = '"contrail-end":true}';

/** `moreLines` are written already. */
const write = (kind: Contents['kind'], fields: object, moreLines = ''): string => {
  const lines = Object.entries({ contrail: kind, version: FORMAT_VERSION, ...fields }).map(
    ([name, value]) => `"${name}":${hardyJson(value)},\n`,
  );
  return `{${lines.join('')}${moreLines}${ENDING}\n`;
};

export const writeReplay = (replay: Replay): string => write('replay', pack(replay));

export function* writeBackup({ records, preferences, runs }: Backup): Job<string> {
  const packed: string[] = [];
  for (const run of runs) yield packed.push(hardyJson({ ...filingOf(run), ...pack(run) })) / runs.length;
  return write('backup', { records, preferences }, `"runs":[${packed.join()}],\n`);
}

export type Contents = { kind: 'replay'; replay: Replay } | { kind: 'backup'; backup: Backup };

const checkTicks = (ticks: unknown, most: number): void => {
  if (typeof ticks === 'number' && ticks > most) {
    throw new Refusal('large', `It holds more than the limit of ${(24 * most) / MOST_TICKS} hours of play.`);
  }
};

const kindSchema = v.object({ contrail: v.picklist(['replay', 'backup']), version: v.literal(FORMAT_VERSION) });

function* readJson(json: unknown): Job<Contents> {
  if (parse(kindSchema, json).contrail === 'replay') {
    checkTicks((json as Partial<WrittenReplay>).claim?.ticks, MOST_TICKS);
    return { kind: 'replay', replay: unpack(parse(writtenReplaySchema, json)) };
  }
  const { records, preferences, runs } = parse(backupSchema, json);
  if (new Set(runs.map(({ id }) => id)).size < runs.length) {
    throw new Refusal('damaged', 'It is damaged: two of its runs have one id.');
  }
  checkTicks(
    runs.reduce((sum, { claim }) => sum + claim.ticks, 0),
    MOST_BACKUP_TICKS,
  );
  const unpacked: (Filing & Replay)[] = [];
  for (const run of runs) yield unpacked.push({ ...filingOf(run), ...unpack(run) }) / runs.length;
  return { kind: 'backup', backup: { records, preferences, runs: unpacked } };
}

const findJson = (text: string): unknown => {
  const opening = /\{"contrail":"(?:replay|backup)"(?:,"version":(\d+))?/.exec(text);
  const end = text.indexOf(ENDING, opening?.index);
  if (!opening && end < 0) throw new Refusal('foreign', 'It is not a Contrail replay or backup.');
  checkVersion(Number(opening?.[1]));
  if (!opening || end < 0) throw new Refusal('cut', `It is cut: its ${opening ? 'end' : 'beginning'} is missing.`);
  return parseJson(text.slice(opening.index, end + ENDING.length));
};

/** Finds a replay or a backup anywhere in the text. */
export function* readFileInSteps(passedOn: string): Job<Contents> {
  checkSize(passedOn.length);
  try {
    // Tidying would take the spaces out of a name, in a file that a JSON tool has saved again.
    return yield* readJson(JSON.parse(passedOn.trim()));
  } catch {
    return yield* readJson(findJson(tidy(passedOn)));
  }
}

export const readFile = (passedOn: string): Contents => complete(readFileInSteps(passedOn));
