/** The frames that screens stand in. */
import type { ComponentChildren, RefObject, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useApp } from '../context';
import { text } from '../text/text';
import { Button } from './controls';

/** As a screen opens, the focus goes to its main button, or else to the screen itself. */
export const useOpeningFocus = (): RefObject<HTMLElement | null> => {
  const screen = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    (screen.current?.querySelector<HTMLElement>('.main') ?? screen.current)?.focus({ preventScroll: true });
  }, []);
  return screen;
};

interface ScreenProps {
  readonly title: string;
  readonly children?: ComponentChildren;
  /** What stays at the bottom, under the thumb. */
  readonly actions?: ComponentChildren;
}

/** A screen that was opened from another, with a way back. */
export const Page = ({ title, children, actions }: ScreenProps): VNode => (
  <section class="screen page" ref={useOpeningFocus()} tabIndex={-1} aria-label={title}>
    <header>
      <Button kind="round" icon="back" onPress={useApp().back}>
        {text.back}
      </Button>
      <h1>{title}</h1>
    </header>
    <div class="body" tabIndex={0}>
      {children}
    </div>
    {actions && <footer>{actions}</footer>}
  </section>
);

/** A screen over a run: paused, or ended. */
export const Curtain = ({ title, children, actions }: ScreenProps): VNode => (
  <section class="screen curtain" ref={useOpeningFocus()} tabIndex={-1} aria-label={title}>
    <div class="body" tabIndex={0}>
      <h1>{title}</h1>
      {children}
    </div>
    <footer>{actions}</footer>
  </section>
);
