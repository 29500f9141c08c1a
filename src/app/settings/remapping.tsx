import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { useApp } from '../context';
import { text } from '../text/text';
import { Button } from '../ui/controls';
import { Page } from '../ui/page';
import { ACTIONS, isPadCode, nameOfCode, rebind, STOCK_BINDINGS, type Action } from './bindings';

const Binding = ({ action, isPad }: { action: Action; isPad: boolean }): VNode => {
  const app = useApp();
  const [isWaiting, setWaiting] = useState(false);
  const { bindings } = app.settings.get();
  useLayoutEffect(() => {
    if (!isWaiting) return;
    // Escape, or a press on the other device, gives up.
    app.input.capture = (code) => {
      setWaiting(false);
      const fits = isPadCode(code) === isPad && code !== 'Escape' && !code.startsWith('Stick');
      if (fits) app.adjust({ bindings: rebind(bindings, action, code) });
    };
    return () => (app.input.capture = null);
  }, [isWaiting]);
  const names = new Set(bindings[action].filter((code) => isPadCode(code) === isPad).map(nameOfCode));
  const shown = isWaiting ? text.pressOne : [...names].join(' / ');
  return (
    <button
      class="button"
      aria-label={`${text.actions[action]}, ${isPad ? text.gamepad : text.keyboard}: ${shown}`}
      onClick={() => setWaiting(!isWaiting)}
      onBlur={() => setWaiting(false)}
    >
      {shown}
    </button>
  );
};

export const Remapping = (): VNode => {
  const { adjust } = useApp();
  const reset = <Button onPress={() => adjust({ bindings: STOCK_BINDINGS })}>{text.reset}</Button>;
  return (
    <Page title={text.bindings} actions={reset}>
      <div class="bindings">
        <span />
        <small class="quiet">{text.keyboard}</small>
        <small class="quiet">{text.gamepad}</small>
        {ACTIONS.map((action) => (
          <>
            <span>{text.actions[action]}</span>
            <Binding action={action} isPad={false} />
            <Binding action={action} isPad />
          </>
        ))}
      </div>
    </Page>
  );
};
