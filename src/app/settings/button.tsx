import type { VNode } from 'preact';
import { useApp } from '../context';
import { openLater } from '../later';
import { text } from '../text/text';
import { Button } from '../ui/controls';

export const SettingsButton = (): VNode => {
  const app = useApp();
  return (
    <Button kind="round" icon="settings" onPress={() => openLater(app, 'SettingsScreen')}>
      {text.settings}
    </Button>
  );
};
