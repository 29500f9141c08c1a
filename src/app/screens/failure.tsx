import type { VNode } from 'preact';
import { text } from '../text/text';
import { Button } from '../ui/controls';
import { Curtain, Page } from '../ui/page';

export const NoWebGl = (): VNode => (
  <Curtain title={text.noWebGl.title}>
    <p role="alert">{text.noWebGl.advice}</p>
  </Curtain>
);

const ReloadButton = (): VNode => (
  <Button kind="main" onPress={() => location.reload()}>
    {text.reload}
  </Button>
);

/** For a run that is asked to move while the GPU is away. */
export const NoPicture = (): VNode => (
  <Page title={text.noPicture.title} actions={<ReloadButton />}>
    <p class="centred">{text.noPicture.advice}</p>
  </Page>
);

/** For an error that nothing expected. Its message is shown so that it can be reported. */
export const Crashed = ({ cause }: { cause: string }): VNode => (
  <Curtain title={text.crashed.title} actions={<ReloadButton />}>
    <p role="alert">{text.crashed.advice}</p>
    <p class="quiet small">{cause}</p>
  </Curtain>
);
