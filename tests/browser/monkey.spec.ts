/** MONKEY_MOVES sets how many moves are made, and MONKEY_SEED the first seed. Each seed is a new player, and makes 1,000 at most. */
import { findBrowser } from '../../scripts/browser.js';
import { en } from '../../src/app/text/en';
import { bestsOf } from '../../src/platform/storage/runs';
import { beats, bestKey, keyOf, merge } from '../../src/run/records';
import { fitDevice, type Sight } from './monkey/device';
import { createMoves } from './monkey/moves';
import { BAD_NEWS, inEnglish } from './monkey/words';
import { holdFrames, playTicks, UNSEEN_FLAGS } from './support/clock';
import { skipArt } from './support/saves';
import { test } from './support/test';

const MOVES = Number(process.env.MONKEY_MOVES ?? 300);
const FIRST_SEED = Number(process.env.MONKEY_SEED ?? 1);
const MOVES_PER_SEED = 1000;
const MOVES_PER_WALK_HOME = 200;
/** In milliseconds. A move that takes this long has hung. */
const MOVE_TIMEOUT = 60_000;
const WAYS_OUT: string[] = [en.cancel, en.back, en.menu, en.pause];

/** Names what is wrong with a sight, given the one before it. */
const findFaults = (before: Sight, { screen, phase, message, controls, wantsFrames, records, runs }: Sight) => {
  const isMoving = ['playing', 'counting', 'interval', 'ending'].includes(phase ?? '');
  const held = new Map(records.map((record) => [keyOf(record), record]));
  const bests = new Map([...bestsOf(runs)].map(({ setup, result }) => [bestKey(setup), result!]));
  return [
    screen === en.crashed.title && 'it crashed',
    controls.length === 0 && phase !== 'ending' && 'nothing can be pressed',
    isMoving && !wantsFrames && 'the run has frozen',
    phase === 'playing' && screen !== 'hud' && screen !== 'dialog' && `the run plays on under ${screen}`,
    BAD_NEWS.some((news) => message.includes(news)) && message,
    ...before.records.map((old) => {
      const now = held.get(keyOf(old));
      return (!now || merge(now, old) !== now) && `the record ${keyOf(old)} was lost or lowered`;
    }),
    ...[...bestsOf(before.runs)].map(
      ({ setup, result }) =>
        beats(result!, bests.get(bestKey(setup)) ?? []) && `the replay of ${bestKey(setup)} is gone`,
    ),
  ].filter(Boolean);
};

test.use({ launchOptions: { executablePath: findBrowser(), args: UNSEEN_FLAGS } });
test.use({ viewport: { width: 320, height: 568 }, permissions: ['clipboard-read', 'clipboard-write'] });

test.describe.configure({ mode: 'parallel' });

for (let done = 0, seed = FIRST_SEED; done < MOVES; done += MOVES_PER_SEED, seed++) {
  const count = Math.min(MOVES_PER_SEED, MOVES - done);

  test(`a monkey makes ${count} moves from seed ${seed}`, async ({ page, context, player, site, faults }) => {
    test.setTimeout(60_000 + count * 3000);
    // Baking art and sound takes most of the time, so only one seed in ten has them.
    const isPainted = seed % 10 === 0;
    if (!isPainted) await skipArt(context);
    await page.emulateMedia({ reducedMotion: seed % 2 === 0 ? 'reduce' : 'no-preference' });
    await holdFrames(page, { draws: false });
    await page.addInitScript(fitDevice, { seed, isPainted });
    const moves = createMoves(player, site.url, seed);
    const diary: string[] = [];
    const reached = { moves: {}, screens: {}, modes: {} };
    const note = (list: Record<string, number>, name: string) => (list[name] = (list[name] ?? 0) + 1);
    const runsSeen = new Set<string>();

    const look = async (before?: Sight): Promise<Sight> => {
      const seen = await page.evaluate(() => (playFrames(2, 1000 / 60), device.look()));
      if (seen.wantsReload) return moves.open(false).then(() => look(before));
      if (seen.zoom > 1) return moves.unzoom().then(() => look(before));
      const sight = { ...seen, screen: inEnglish(seen.screen), controls: seen.controls.map(inEnglish) };
      const found = [...faults, ...findFaults(before ?? sight, sight)];
      if (found.length > 0) throw new Error(`${found.join('\n')}\nafter\n${diary.slice(-20).join('\n')}`);
      note(reached.screens, sight.screen);
      for (const { id, setup } of sight.runs)
        if (runsSeen.size < runsSeen.add(id).size) note(reached.modes, setup.mode);
      return sight;
    };

    /** No screen is a dead end: its own buttons lead to the title. */
    const walkHome = async (from: Sight) => {
      let sight = from;
      for (let steps = 0; sight.screen !== 'title'; steps++) {
        if (steps === 30) throw new Error(`No way out of ${sight.screen}, after\n${diary.slice(-50).join('\n')}`);
        const way = WAYS_OUT.find((name) => sight.controls.includes(name));
        diary.push(`${sight.screen}: home by ${way}`);
        if (sight.message) await moves.press(sight.controls.length - 1);
        else if (way) await moves.press(sight.controls.indexOf(way));
        await playTicks(page, 20);
        sight = await look(sight);
      }
      return sight;
    };

    await moves.open(false);
    let sight = await look();
    for (let made = 1; made <= count; made++) {
      const name = moves.choose(sight);
      note(reached.moves, name);
      const entry = `${made}. ${sight.screen}: ${name}`;
      diary.push(`${entry} ${await test.step(entry, () => moves.make(name, sight), { timeout: MOVE_TIMEOUT })}`);
      sight = await look(sight);
      if (made % MOVES_PER_WALK_HOME === 0) sight = await walkHome(sight);
    }
    console.log(JSON.stringify({ ...reached, records: sight.records.length }));
  });
}
