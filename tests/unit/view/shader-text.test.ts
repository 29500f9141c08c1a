import { expect, test } from 'vitest';
import { compactGlsl, rename, shortNames } from '../../../scripts/build/shaders';

test.each([
  ['float a = 1. ; // one\n/* two\n */ return .5 * a;', 'float a=1.;return .5*a;'],
  ['a - -b + +c - +d', 'a- -b+ +c-+d'],
  ['float/**/a;', 'float a;'],
  ['a;\n  #define B (1 + 2) // three\n#endif\nb;', 'a;\n#define B (1 + 2)\n\n#endif\nb;'],
])('a shader keeps its meaning when it is made compact: %j', (source, compact) => {
  expect(compactGlsl(source)).toBe(compact);
});

test('a word gets one short name in every shader, unless the page or GLSL itself knows it', () => {
  const sources = [
    'uniform highp vec4 haze;float lift(float step,vec3 rgb){return step*haze.rgb.x;}',
    'void main(){float A=1e3,height=lift(step(A,1.),haze.rgb);float depth=A;}',
  ];
  expect(sources.map((source) => rename(source, shortNames(sources)))).toEqual([
    'uniform highp vec4 haze;float B(float step,vec3 rgb){return step*haze.rgb.x;}',
    'void main(){float A=1e3,height=B(step(A,1.),haze.rgb);float C=A;}',
  ]);
});
