import type { VNode } from 'preact';
import { useApp } from '../context';
import { TipLine } from '../flight/notices';
import { text } from '../text/text';
import { Button } from '../ui/controls';
import { Icon } from '../ui/icons';
import { Page } from '../ui/page';

/** Stage 1's lessons, for whoever missed them. */
const Help = (): VNode => (
  <Page title={text.howToPlay}>
    <div class="centred lessons">
      <TipLine tip="drag" />
      <TipLine tip="loop" />
      <TipLine tip="bomb" icon="bomb" />
      {(['life', 'records'] as const).map((icon, index) => (
        <p class="tip">
          <Icon name={icon} />
          {text.lessons[index]}
        </p>
      ))}
    </div>
  </Page>
);

export const HelpButton = (): VNode => {
  const { open } = useApp();
  return (
    <Button kind="round" icon="help" onPress={() => open(Help)}>
      {text.howToPlay}
    </Button>
  );
};
