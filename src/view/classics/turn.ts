/** A court that is wider than it is tall turns a quarter on an upright screen, with its left end at the bottom. */
import type { Point } from '../../core/path';
import { layOut, type Layout, type Size } from '../layout';

export const turnToFit = (layout: Layout): Layout => {
  const { screen, field } = layout;
  if (field.width < field.height || screen.width > screen.height) return layout;
  return layOut(screen, { width: field.height, height: field.width });
};

/** Whether a layout shows this field turned. */
export const isTurned = (layout: Layout, field: Size): boolean => layout.field.width !== field.width;

/** Changes a point of the field into the point of the layout's field where it is shown. */
export const show = (point: Point, layout: Layout, field: Size): void => {
  if (!isTurned(layout, field)) return;
  const { x, y } = point;
  point.x = y;
  point.y = field.width - x;
};
