/** Hooks by which a HUD follows a world without rendering every frame. */
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { RefObject } from 'preact';
import type { Signal } from '../signal';

/** Reads a value each time that the signal fires, and renders again only when it has changed. */
export const useWatched = <Value>(signal: Signal, read: () => Value): Value => {
  const [value, setValue] = useState(read);
  useLayoutEffect(() => {
    let last = value;
    return signal.listen(() => {
      const next = read();
      if (next !== last) setValue((last = next));
    });
  }, [signal]);
  return value;
};

/** For a number that changes in most frames: `show` writes it straight to the element, with no render. */
export const useGauge = <Target extends HTMLElement>(
  signal: Signal,
  read: () => number,
  show: (element: Target, value: number) => void,
): RefObject<Target | null> => {
  const element = useRef<Target>(null);
  useLayoutEffect(() => {
    let last: number | undefined;
    const update = (): void => {
      const next = read();
      if (next !== last && element.current) show(element.current, (last = next));
    };
    update();
    return signal.listen(update);
  }, [signal]);
  return element;
};

/** For `useGauge`: the value is how full a bar is, in hundredths. */
export const showFill = ({ style }: HTMLElement, hundredths: number): void => {
  style.transform = `scaleX(${hundredths / 100})`;
};
