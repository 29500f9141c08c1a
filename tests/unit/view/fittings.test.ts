import { describe, expect, it } from 'vitest';
import { fitting } from '../../../src/view/art/kit';
import { createPose, stampFigure } from '../../../src/view/figures';
import { createStamps } from '../../../src/view/stamps';

const LAP = 40;

/** The angle that a fitting mounted at 1 radian is drawn at, after each quarter of a lap. */
const anglesWith = (swing: number) => {
  const part = { ...fitting('', 0, 0, { angle: 1, spin: (2 * Math.PI) / LAP, swing }), look: 0 };
  const figures = [{ shadow: 0, girth: 1, width: 2, height: 2, fittings: [part] }];
  return [0, 1, 2, 3].map((quarter) => {
    const stamps = createStamps();
    stampFigure(stamps, figures, { ...createPose(), time: (quarter * LAP) / 4 });
    return Number(stamps.angle[stamps.count - 1].toFixed(2));
  });
};

describe('a fitting', () => {
  it('turns right round', () => {
    expect(anglesWith(0)).toEqual([1, 2.57, 4.14, 5.71]);
  });

  it('rocks about its mounting if it has a swing', () => {
    expect(anglesWith(0.25)).toEqual([1, 1.25, 1, 0.75]);
  });
});
