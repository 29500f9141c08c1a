import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, it, vi } from 'vitest';
import { flyCommand } from '../../../src/cli/fly';
import { readOptions, type Subcommand } from '../../../src/cli/options';
import { verifyCommand } from '../../../src/cli/verify';

const folder = mkdtempSync(join(tmpdir(), 'contrail-'));
const file = join(folder, 'my run.txt');
afterAll(() => rmSync(folder, { recursive: true }));

const printedBy = async (command: Subcommand, ...words: string[]) => {
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  try {
    await command.run(readOptions(words, command)!);
    return log.mock.calls.join('\n');
  } finally {
    log.mockRestore();
  }
};

describe('contrail verify', () => {
  it.each([
    ['--stage', '1', '--pilot', 'idle'],
    ['--mode', 'endless', '--pilot', 'solver', '--minutes', '1'],
    ['--mode', 'cannon', '--tinker', 'enemies:5'],
    ['--mode', 'crash-ball', '--minutes', '1'],
  ])('prints what fly %s %s recorded', async (...setup) => {
    const flown = await printedBy(flyCommand, ...setup, '--record', file, '--json');
    expect(await printedBy(verifyCommand, file, '--json')).toBe(flown);
  });

  it('names the claim that is untrue', async () => {
    await printedBy(flyCommand, '--mode', 'plane-war', '--pilot', 'idle', '--record', file);
    writeFileSync(file, readFileSync(file, 'utf8').replace(/"score":\d+/, '"score":987654'));
    await expect(printedBy(verifyCommand, file)).rejects.toThrow(/claims score 987654, but gives \d+/);
  });

  it('names what is wrong with the file', async () => {
    await expect(printedBy(verifyCommand)).rejects.toThrow(/Name the replay's file/);
    await expect(printedBy(verifyCommand, join(folder, 'none'))).rejects.toThrow(/Cannot read .*no such file/);
    await expect(printedBy(verifyCommand, file, 'again')).rejects.toThrow(/Unexpected "again"/);
    await expect(printedBy(flyCommand, '--mode', 'rally', '--pilot', 'idle', '--record', folder)).rejects.toThrow(
      /Cannot write/,
    );
  });
});
