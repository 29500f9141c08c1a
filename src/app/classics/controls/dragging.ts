import type { Finger } from '../../../platform/input/pointers';
import type { Controls, Input } from '../../game';

/** Where hovering cannot steer, the mouse drags as a finger does. Each press of its button is a new finger. */
export const dragging = (
  { pointers }: Input,
  drag: (finger: Finger) => void,
): Pick<Controls, 'drag' | 'hover' | 'click'> => {
  let mouse: Finger = { startX: 0, x: 0, y: 0, moveX: 0, moveY: 0 };
  let isGrabbing = false;
  return {
    drag,
    click: () => {
      mouse = { ...mouse };
      isGrabbing = true;
    },
    hover: (x, y) => {
      mouse.moveX = x - mouse.x;
      mouse.moveY = y - mouse.y;
      mouse.x = x;
      mouse.y = y;
      isGrabbing &&= pointers.isMouseDown;
      if (isGrabbing) drag(mouse);
    },
  };
};
