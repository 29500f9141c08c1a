import { expect, test } from 'vitest';
import { compactGlsl } from '../../../scripts/build/shaders';

test.each([
  ['float a = 1. ; // one\n/* two\n */ return .5 * a;', 'float a=1.;return .5*a;'],
  ['a - -b + +c - +d', 'a- -b+ +c-+d'],
  ['float/**/a;', 'float a;'],
  ['a;\n  #define B (1 + 2) // three\n#endif\nb;', 'a;\n#define B (1 + 2)\n\n#endif\nb;'],
])('a shader keeps its meaning when it is made compact: %j', (source, compact) => {
  expect(compactGlsl(source)).toBe(compact);
});
