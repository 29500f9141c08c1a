import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { rulesets } from '../../../src/content/rulesets';
import { seconds } from '../../../src/core/time';
import { LONGEST_LINK, readChallenge, writeChallenge, type Challenge } from '../../../src/run/challenge';
import { hashText } from '../../../src/run/checksum';
import { readCommands, writeCommands } from '../../../src/run/command-text';
import { readFile, writeBackup, writeReplay, type Backup } from '../../../src/run/files';
import { paceAt, placeAt, traceGhost } from '../../../src/run/ghost';
import { hardyJson, MOST_TEXT } from '../../../src/run/passed-on';
import { readReceived } from '../../../src/run/received';
import { complete, MOST_TICKS, startForeign, verify } from '../../../src/run/replay';
import { flown, MODES, reasonOf, setupFor } from './flights';

const ADDRESS = 'https://example.org/games/contrail/';

const replay = flown(setupFor('campaign', { stage: 1 }), seconds(11));
const challengeOf = (run: typeof replay, name = 'Mei 美 🛩'): Challenge => ({
  ruleset: run.ruleset,
  setup: run.setup,
  name,
  result: [run.claim.score],
  ghost: complete(traceGhost(rulesets, run)),
});
const backup: Backup = {
  records: [{ kind: 'medals', stage: 1, difficulty: 'easy', medals: ['cleared'] }],
  preferences: { tinker: { win: 'You > “win” + 100%41 \\ "contrail-end":true} 贏了' } },
  runs: [{ ...replay, id: 'a-b', at: 5, suspended: true, starred: false, imported: false, ranked: true, result: [3] }],
};
const link = writeChallenge(ADDRESS, challengeOf(replay));

const wrap = (text: string, ending: string) => text.replaceAll(/.{1,61}/gs, `$&${ending}`);
const JOURNEYS: Record<string, (text: string) => string> = {
  'in a chat message': (text) => `[12:04] Ana: beat {this} 100%!\n${text} good luck 😀`,
  'wrapped over lines': (text) => wrap(text, '\n'),
  'wrapped, and joined again with spaces': (text) => wrap(text, ' '),
  'quoted in a mail': (text) => `> ${wrap(text, '\r\n> ')}`,
  'with a full stop': (text) => `(${text.trim()}).`,
  'percent-encoded': encodeURIComponent,
  'inside a redirect, twice': (text) => `https://out.example/?u=${encodeURIComponent(encodeURIComponent(text))}&h=1`,
  'as a form field': (text) => new URLSearchParams({ text: `look ${text}` }).toString(),
  'with tracking': (text) => `${text.replace('#', '?fbclid=IwAR0#')}&utm_source=chat?si=x`,
  'with a byte-order mark and CRLF': (text) => `\ufeff${text.replaceAll('\n', '\r\n')}\r\n`,
  'with invisible breaks': (text) => wrap(text, '\u200b'),
  'with curled quotes': (text) => text.replaceAll(/"([^"]*)"/g, '“$1”'),
};

const FORMATS = [
  { name: 'link', text: link, read: readChallenge, start: link.indexOf('#race=') + 6 },
  { name: 'replay', text: writeReplay(replay), read: readFile, start: 20 },
  { name: 'backup', text: complete(writeBackup(backup)), read: readFile, start: 20 },
];

describe.each(FORMATS)('a $name', ({ text, read, start }) => {
  it.each(Object.keys(JOURNEYS))('survives being %s', (journey) => {
    expect(read(JOURNEYS[journey](text))).toEqual(read(text));
  });

  it('says that it is cut, wherever that was', () => {
    const reasons = new Set<unknown>();
    for (let length = start; length < text.trim().length; length++) {
      reasons.add(reasonOf(() => read(text.slice(0, length))));
      reasons.add(reasonOf(() => read(`${text.slice(0, length)}… see more`)));
    }
    expect([...reasons]).toEqual(['cut']);
  });

  it('says so if it is from a newer version', () => {
    expect(reasonOf(() => read(text.replace(/(race=|"version":)1/, '$12')))).toBe('newer');
  });

  it('is refused over the size limit', () => {
    expect(reasonOf(() => read(text.padEnd(MOST_TEXT + 1)))).toBe('large');
  });
});

describe('a file', () => {
  it('keeps a backup whole, whatever words it holds', () => {
    expect(readFile(complete(writeBackup(backup)))).toEqual({ kind: 'backup', backup });
  });

  it('is still read after a JSON tool has laid it out again', () => {
    expect(readFile(JSON.stringify(JSON.parse(writeReplay(replay)), null, 2))).toEqual({ kind: 'replay', replay });
  });

  it('keeps its spaces and signs after a JSON tool has saved it with its keys in another order', () => {
    const fields = Object.entries(JSON.parse(complete(writeBackup(backup)))).reverse();
    expect(readFile(`\ufeff${JSON.stringify(Object.fromEntries(fields))}`)).toEqual({ kind: 'backup', backup });
  });

  it('is not taken for the link that a suspended race in it holds', () => {
    const racing = complete(writeBackup({ ...backup, runs: [{ ...backup.runs[0], rival: link }] }));
    expect([racing, link, 'hello'].map((text) => complete(readReceived(text))?.kind)).toEqual([
      'backup',
      'challenge',
      undefined,
    ]);
    expect(reasonOf(() => complete(readReceived(racing.slice(0, -30))))).toBe('cut');
  });

  it('is refused if it would unpack to too much', () => {
    expect(reasonOf(() => readFile(writeReplay(replay).replace(/"ticks":\d+/, '"ticks":4e9')))).toBe('large');
    const day = { ...backup.runs[0], claim: { ...replay.claim, ticks: MOST_TICKS } };
    expect(
      reasonOf(() =>
        readFile(complete(writeBackup({ ...backup, runs: ['a', 'b', 'c', 'd', 'e'].map((id) => ({ ...day, id })) }))),
      ),
    ).toBe('large');
  });

  it('is refused if two of its runs would be stored over each other', () => {
    const twice = complete(writeBackup({ ...backup, runs: [...backup.runs, ...backup.runs] }));
    expect(reasonOf(() => readFile(twice))).toBe('damaged');
  });

  it('tells other text from one with no beginning', () => {
    expect(['', '{"a":1}', writeReplay(replay).slice(30)].map((text) => reasonOf(() => readFile(text)))).toEqual([
      'foreign',
      'foreign',
      'cut',
    ]);
  });

  it('holds any commands exactly', () => {
    const command = fc.oneof(fc.constantFrom(0, 1, 4), fc.integer({ min: 0, max: 0x7fff_ffff }));
    fc.assert(
      fc.property(fc.array(fc.tuple(command, command)), (pairs) => {
        const commands = Int32Array.from(pairs.flat());
        expect(readCommands(writeCommands(commands, 2), pairs.length)).toEqual(commands);
      }),
    );
  });
});

describe('a challenge', () => {
  it('carries a whole stage in 2,000 characters, and its ghost stays near the real path', () => {
    const run = flown(setupFor('campaign', { stage: 1, difficulty: 'easy' }), seconds(150));
    const challenge = challengeOf(run, '長'.repeat(40));
    const written = writeChallenge(ADDRESS, challenge);
    expect(written.length).toBeLessThanOrEqual(LONGEST_LINK);
    const { ghost, ...rest } = readChallenge(written)!;
    expect(rest).toEqual({ ruleset: run.ruleset, setup: run.setup, name: '長'.repeat(20), result: [run.claim.score] });
    expect([paceAt(ghost, 0), paceAt(ghost, run.claim.ticks + 500)]).toEqual([0, run.claim.score]);

    const place = { x: 0, y: 0 };
    const errors = challenge.ghost.xs.map((x, tick) => {
      placeAt(ghost, tick, place);
      return Math.hypot(place.x - x, place.y - challenge.ghost.ys[tick]);
    });
    expect(errors.reduce((sum, error) => sum + error) / errors.length).toBeLessThan(8);
    expect(placeAt(ghost, run.claim.ticks + 1, place)).toBe(false);
  });

  it('has a pace and no path for a long run', () => {
    const run = flown(setupFor('campaign', { difficulty: 'easy' }), seconds(42));
    const { ghost } = readChallenge(writeChallenge(ADDRESS, challengeOf(run)))!;
    expect([ghost.xs, paceAt(ghost, run.claim.ticks)]).toEqual([[], run.claim.score]);
    expect(paceAt(ghost, seconds(20))).toBeGreaterThanOrEqual(run.scores[2]);
    expect(paceAt(ghost, seconds(20))).toBeLessThanOrEqual(run.scores[4]);
  });

  it('drops control characters from a name, and notices a changed character', () => {
    expect(readChallenge(writeChallenge('', challengeOf(replay, ' <b>\u202eA\n ')))?.name).toBe('<b>A');
    expect(reasonOf(() => readChallenge(link.replace(/.\.end/, 'zz.end')))).toBe('damaged');
    expect(readChallenge(`${ADDRESS}#play=campaign`)).toBeNull();
  });
});

describe('fuzzing', () => {
  const edits = fc.array(
    fc.tuple(
      fc.noBias(fc.nat(9999)).map((place) => place / 9999),
      fc.nat(6),
      fc.stringMatching(/^[\w\-"{}[\],:.%]{0,6}$/),
    ),
    { minLength: 1, maxLength: 4 },
  );
  const mangle = (text: string, changes: [number, number, string][]) =>
    changes.reduce((mangled, [share, length, put]) => {
      // Most of the structure is near the start.
      const place = Math.floor(share * share * mangled.length);
      return mangled.slice(0, place) + put + mangled.slice(place + length);
    }, text);
  /** Whatever is read must also be safe to play. */
  const useFile = (text: string) => {
    const contents = readFile(text);
    const runs = contents.kind === 'replay' ? [contents.replay] : contents.backup.runs;
    for (const run of runs) if (MODES.includes(run.setup.mode)) complete(verify(rulesets, run));
  };
  const fieldsOf = (holder: Record<string, unknown>): [Record<string, unknown>, string][] =>
    Object.entries(holder).flatMap(([key, inner]) => [
      [holder, key],
      ...(inner instanceof Object ? fieldsOf(inner) : []),
    ]);
  const seen = (property: (note: (attempt: () => unknown) => void) => fc.IProperty<never>) => {
    const reasons = new Set<unknown>();
    fc.assert(
      property((attempt) => void reasons.add(reasonOf(attempt))),
      { numRuns: 400 },
    );
    return [...reasons];
  };

  it.each(FORMATS.slice(1))('the text of a $name only ever ends in a refusal', ({ text }) => {
    expect(seen((note) => fc.property(edits, (changes) => note(() => useFile(mangle(text, changes)))))).toContain(
      'damaged',
    );
  });

  it.each(FORMATS.slice(1))('any value in any field of a $name does too', ({ text }) => {
    const value = fc.oneof(
      fc.jsonValue({ maxDepth: 2 }),
      fc.nat(120),
      fc.constantFrom('rally', 'constructor', 2 ** 53),
    );
    const reasons = seen((note) =>
      fc.property(fc.noBias(fc.nat()), value, (choice, put) => {
        const json = JSON.parse(text);
        const fields = fieldsOf(json);
        const [holder, key] = fields[choice % fields.length];
        holder[key] = put;
        note(() => useFile(hardyJson(json)));
      }),
    );
    expect(reasons).toEqual(expect.arrayContaining(['damaged', 'untrue']));
  });

  it('so does a link whose checksum has been made to fit', () => {
    const [, body] = /\.([\w-]+)\.end/.exec(link)!;
    const reasons = seen((note) =>
      fc.property(edits, (changes) => {
        const mangled = mangle(body, changes);
        note(() => startForeign(rulesets, readChallenge(`#race=1.${hashText(mangled)}.${mangled}.end`)!.setup));
      }),
    );
    expect(reasons).toEqual(expect.arrayContaining(['damaged', null]));
  });
});
