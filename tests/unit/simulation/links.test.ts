import fc from 'fast-check';
import { expect, it } from 'vitest';
import { parsePlayLink } from '../../../src/app/play-link';
import { rulesets } from '../../../src/content/rulesets';
import { InputError } from '../../../src/core/input-error';
import { DEFAULT_SETUP } from '../../../src/core/setup';

const parse = (fragment: string) => parsePlayLink(fragment, rulesets);

it.each(['', '#'])('the fragment "%s" names no run', (fragment) => {
  expect(parse(fragment)).toBeNull();
});

it.each([
  ['#play=campaign', {}],
  [
    '#play=campaign&stage=1&difficulty=hard&ship=heron&seed=0',
    { stage: 1, difficulty: 'hard', ship: 'heron', seed: 0 },
  ],
  ['#play=daily&date=2028-02-29', { mode: 'daily', date: '2028-02-29' }],
  ['#seed=4294967295&play=endless', { mode: 'endless', seed: 4_294_967_295 }],
])('%s is read', (fragment, setup) => {
  expect(parse(fragment)).toEqual({ ...DEFAULT_SETUP, ...setup });
});

it.each([
  '#Play=Campaign&SEED=7',
  '#play=campaign&seed=7).',
  '#play=campaign&amp;seed=7',
  '#play%3Dcampaign%26seed%3D7',
  '#play=campaign&seed=7?utm_source=chat&fbclid=x',
  '#play=campaign&&seed=7&seed=7&',
])('%s survives being passed on', (fragment) => {
  expect(parse(fragment)).toEqual({ ...DEFAULT_SETUP, seed: 7 });
});

it.each([
  ['#play=chess', /Unknown mode "chess".*campaign/],
  ['#play=', /Unknown mode ""/],
  ['#play=constructor', /Unknown mode "constructor"/],
  ['#stage=1', /names no mode/],
  ['#play=campaign&level=2', /Unknown key "level".*stage/],
  ['#play=campaign&stage=0', /stage must be .*not "0"/],
  ['#play=campaign&stage=99', /stage must be .*not "99"/],
  ['#play=campaign&stage=1.5', /stage must be .*not "1.5"/],
  ['#play=campaign&difficulty=brutal', /Unknown difficulty "brutal".*easy, normal, hard, insane/],
  ['#play=campaign&ship=%E0%A4', /Unknown ship .*swift, lance, heron/],
  ['#play=campaign&seed=-1', /seed must be a whole number from 0 to 4294967295/],
  ['#play=campaign&seed=4294967296', /seed must be/],
  ['#play=campaign&seed=1&seed=2', /"seed" two values/],
  ['#play=endless&stage=1', /endless.*stage/],
  ['#play=daily&date=1/2/2027', /YYYY-MM-DD/],
  ['#play=daily&date=2027-02-29', /no date "2027-02-29"/],
  ['#play=daily&date=2027-13-01', /no date "2027-13-01"/],
])('%s is refused, with the cause', (fragment, cause) => {
  expect(() => parse(fragment)).toThrow(cause);
});

it('any value at all is read, or refused in one short line', () => {
  const key = fc.constantFrom('play', 'play=campaign&stage', 'play=endless&seed', 'play=daily&date', 'play=campaign&x');
  fc.assert(
    fc.property(key, fc.string({ unit: 'binary', maxLength: 300, size: 'max' }), (start, value) => {
      try {
        return parse(`#${start}=${value}`) !== null;
      } catch (error) {
        return error instanceof InputError && /^[^\n\r]{1,400}$/.test(error.message);
      }
    }),
  );
  expect(() => parse(`#play=${'x'.repeat(5000)}`)).toThrow(/^.{1,200}$/);
});
