import { describe, expect, it } from 'vitest';
import { rulesets } from '../../../src/content/rulesets';
import { seconds } from '../../../src/core/time';
import { readChallenge, writeChallenge } from '../../../src/run/challenge';
import { traceGhost } from '../../../src/run/ghost';
import { complete, resume, verify } from '../../../src/run/replay';
import { findRulesets, nameRuleset, readArchive, writeArchive } from '../../../src/run/ruleset-file';
import { summarise } from '../../../src/run/summary';
import { begin, flown, MODES, reasonOf, seal, setupFor, wander } from './flights';

const released = new Map(MODES.map((mode) => [nameRuleset(mode, rulesets[mode]), rulesets[mode]]));
const archive = writeArchive(released);
const shelf = async () => archive;
/** The next version's: every field is a little wider. */
const rebalanced = Object.fromEntries(
  Object.entries(rulesets).map(([mode, rules]) => [
    mode,
    { ...rules, field: { ...rules.field, width: rules.field.width + 30 } },
  ]),
) as typeof rulesets;

it('an archive holds what its rulesets share once, and only grows at its end', () => {
  const campaignAlone = writeArchive(new Map([['campaign', rulesets.campaign]]));
  const next = writeArchive(new Map([...readArchive(archive), ...Object.entries(rebalanced)]));
  expect(next.length).toBeLessThan(campaignAlone.length * 1.05);
  const partsOf = (text: string) => text.split('\n').slice(2, -3).join();
  expect(partsOf(next).startsWith(partsOf(archive))).toBe(true);
});

describe('after the rules have moved on', () => {
  it.each(MODES)('a run of %s still plays under its own, read from their file', async (mode) => {
    const replay = flown(setupFor(mode), seconds(20));
    const own = await findRulesets(rebalanced, shelf, mode, replay.ruleset);
    expect(own[mode]).not.toBe(rulesets[mode]);
    expect(own[mode]).toEqual(rulesets[mode]);
    expect(nameRuleset(mode, own[mode])).toBe(replay.ruleset);
    expect(nameRuleset(mode, rebalanced[mode])).not.toBe(replay.ruleset);
    expect(summarise(complete(verify(own, replay)).run.world)).toEqual(replay.claim);
  });

  const harder = { ...rulesets, campaign: { ...rulesets.campaign, startY: 300 } };
  const setup = setupFor('campaign', { stage: 1 });
  const before = flown(setup, seconds(20));

  it('a suspended run goes on as it would have', async () => {
    expect(reasonOf(() => complete(resume(harder, before)))).toBe('untrue');
    const own = await findRulesets(harder, shelf, 'campaign', before.ruleset);
    expect(seal(wander(complete(resume(own, before)), seconds(30)), own)).toEqual(flown(setup, seconds(30)));
  });

  it('a link starts the run that its sender had', async () => {
    const ghost = complete(traceGhost(rulesets, before));
    const link = readChallenge(writeChallenge('', { ...before, name: '', result: [1], ghost }))!;
    const own = await findRulesets(harder, shelf, link.setup.mode, link.ruleset);
    expect(seal(wander(begin(link.setup, own), seconds(20)), own)).toEqual(before);
  });

  it('unknown rules, an unknown mode and a file that is not what its name says are refused as newer', async () => {
    const attempts = [
      findRulesets(harder, shelf, 'campaign', 'campaign-00000000'),
      findRulesets(harder, shelf, 'constructor' as never, before.ruleset),
      findRulesets(harder, shelf, 'rally', before.ruleset),
      findRulesets(harder, async () => archive.replace('"startY":', '"startY":1'), 'campaign', before.ruleset),
      findRulesets(harder, () => Promise.reject(new Error('offline')), 'campaign', before.ruleset),
      findRulesets(harder, async () => '<!doctype html>', 'campaign', before.ruleset),
    ];
    for (const attempt of attempts) await expect(attempt).rejects.toMatchObject({ reason: 'newer' });
  });
});
