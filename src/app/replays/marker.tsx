import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Point } from '../../core/path';
import type { Signal } from '../signal';

interface MarkerProps {
  readonly kind: string;
  readonly framed: Signal;
  /** Writes its place in field units, and gives whether it has one. */
  readonly find: (place: Point) => boolean;
  readonly children: ComponentChildren;
}

/** Follows a point of the field, with no render. */
export const Marker = ({ kind, framed, find, children }: MarkerProps): VNode => {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const place = { x: 0.5, y: 0.5 };
    const follow = (): void => {
      if (!element.current) return;
      element.current.hidden = !find(place);
      element.current.style.setProperty('--x', `${place.x}`);
      element.current.style.setProperty('--y', `${place.y}`);
    };
    follow();
    return framed.listen(follow);
  }, [framed]);
  return (
    <div class={`marker ${kind}`} ref={element} aria-hidden="true">
      {children}
    </div>
  );
};
