import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { ACTIONS, isPadCode, rebind, STOCK_BINDINGS } from '../../../src/app/settings/bindings';
import { languageFor } from '../../../src/app/text/languages';

describe('remapping', () => {
  it('exchanges buttons when one is taken from its only action', () => {
    const { bomb, pause } = rebind(STOCK_BINDINGS, 'bomb', 'Pad9');
    expect([bomb, pause]).toEqual([
      ['Pad9', 'KeyX', 'Space'],
      ['Pad0', 'KeyP', 'Escape'],
    ]);
  });

  it('always leaves each action a key and a button of its own', () => {
    const code = fc.constantFrom(...Object.values(STOCK_BINDINGS).flat(), 'KeyZ', 'Pad3');
    fc.assert(
      fc.property(fc.array(fc.tuple(fc.constantFrom(...ACTIONS), code)), (changes) => {
        const lists = Object.values(changes.reduce((held, change) => rebind(held, ...change), STOCK_BINDINGS));
        for (const codes of lists) expect(new Set(codes.map(isPadCode)).size).toBe(2);
        expect(new Set(lists.flat()).size).toBe(lists.flat().length);
      }),
    );
  });
});

describe('the language', () => {
  it.each([
    [['zh-TW'], 'zh-Hant'],
    [['zh-HK', 'en'], 'zh-Hant'],
    [['yue'], 'zh-Hant'],
    [['zh-Hans-HK'], 'zh-Hans'],
    [['zh'], 'zh-Hans'],
    [['ja', 'zh-SG', 'en'], 'zh-Hans'],
    [['en-US', 'zh-CN'], 'en'],
    [['fr'], 'en'],
    [[], 'en'],
  ])('for %j is %s', (preferred, language) => {
    expect(languageFor(preferred)).toBe(language);
  });
});
