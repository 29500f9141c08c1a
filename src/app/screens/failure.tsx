import type { VNode } from 'preact';
import { text } from '../text/text';
import { Button } from '../ui/controls';
import { Curtain } from '../ui/page';

export const NoWebGl = (): VNode => (
  <Curtain title={text.noWebGl.title}>
    <p role="alert">{text.noWebGl.advice}</p>
  </Curtain>
);

/** For an error that nothing expected. Its message is shown so that it can be reported. */
export const Crashed = ({ cause }: { cause: string }): VNode => {
  const reload = (
    <Button kind="main" onPress={() => location.reload()}>
      {text.reload}
    </Button>
  );
  return (
    <Curtain title={text.crashed.title} actions={reload}>
      <p role="alert">{text.crashed.advice}</p>
      <p class="quiet small">{cause}</p>
    </Curtain>
  );
};
