/**
 * `npm run freeze`, before a release: adds each ruleset that has changed to the archive, and records a
 * golden replay under it. Neither is ever written twice, so the tests go on holding the code to both.
 */
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { rulesets } from '../src/content/rulesets';
import { BOMB, CONTINUE, IDLE } from '../src/core/command';
import type { ModeName } from '../src/core/rules/ruleset';
import { DEFAULT_SETUP, type Setup } from '../src/core/setup';
import { seconds } from '../src/core/time';
import { flyAs, pilots } from '../src/pilot/pilots';
import { writeReplay } from '../src/run/files';
import { advance, noteTick, startRecording, type Recording } from '../src/run/recording';
import { replayOf } from '../src/run/replay';
import { writeArchive } from '../src/run/ruleset-file';
import { canContinue, isFlight, isOver, startRun } from '../src/run/run';
import { currentRulesets, readReleased, RELEASED } from './released';

const GOLDEN = 'tests/golden';
const BOMB_EVERY = seconds(100);
const LONGEST_ENDLESS = seconds(4 * 60);

/** Between them they fly every ship and every stage. */
const CHOICES: Partial<Record<ModeName, Partial<Setup>>> = {
  endless: { ship: 'lance', difficulty: 'hard' },
  daily: { ship: 'heron', date: '2027-01-01' },
};

const play = (mode: ModeName): Recording => {
  const run = startRun(rulesets, { ...DEFAULT_SETUP, mode, ...CHOICES[mode] });
  const recording = startRecording(run);
  if (!isFlight(run)) {
    // The ace can keep a classic going for ever, so it hands over to the idle pilot.
    const { progress, commands } = run.world;
    const handOver = (): void => {
      if (progress.tick > seconds(40)) commands.fill(IDLE);
    };
    flyAs({ ...run, systems: [handOver, ...run.systems] }, 'ace', () => noteTick(recording));
    return recording;
  }
  const { progress, commands } = run.world;
  const nextCommand = pilots.looper(run.world, run.setup.seed);
  while (canContinue(run) || !(isOver(run) || (mode === 'endless' && progress.tick === LONGEST_ENDLESS))) {
    commands[0] = isOver(run) ? CONTINUE : nextCommand() | ((progress.tick + 1) % BOMB_EVERY === 0 ? BOMB : 0);
    advance(recording);
  }
  return recording;
};

const released = readReleased();
for (const folder of [dirname(RELEASED), GOLDEN]) mkdirSync(folder, { recursive: true });
for (const { mode, name } of currentRulesets) {
  if (released.has(name)) continue;
  released.set(name, rulesets[mode]);
  writeFileSync(join(GOLDEN, `${name}.txt`), writeReplay(replayOf(play(mode), name)));
  console.log(`Froze ${name}.`);
}
writeFileSync(RELEASED, writeArchive(released));
