/** What the player sees of installing, playing offline and updating. */
import type { VNode } from 'preact';
import { useApp } from '../context';
import { CarryOver } from '../replays/hooks';
import { text } from '../text/text';
import { Button } from '../ui/controls';
import { Icon } from '../ui/icons';
import { Page } from '../ui/page';

const IosSteps = (): VNode => (
  <Page title={text.install}>
    <ol class="steps">
      {(['share', 'add', 'check'] as const).map((icon, index) => (
        <li>
          <Icon name={icon} />
          {text.iosSteps[index]}
        </li>
      ))}
    </ol>
    <p class="quiet">{text.installPitch}</p>
    <CarryOver />
  </Page>
);

export const InstallOffer = (): VNode | null => {
  const { installation, open, say } = useApp();
  const { way } = installation;
  if (way === null) return null;
  const ways = { prompt: installation.install, ios: () => open(IosSteps), 'needs-https': () => say(text.needsHttps) };
  return (
    <Button kind="chip" icon="install" onPress={ways[way]}>
      {text.install}
    </Button>
  );
};

/** Only the title and the results show it, so it never interrupts a run. */
export const UpdateOffer = (): VNode | null => {
  const app = useApp();
  const { hasUpdate, update } = app.installation;
  return hasUpdate ? (
    <Button kind="chip" icon="install" onPress={() => update(() => app.session === null)}>
      {text.update}
    </Button>
  ) : null;
};

export const OfflineSign = (): VNode => (
  <p class="offline" role="status">
    {useApp().installation.isOfflineReady && (
      <>
        <Icon name="check" />
        {text.readyOffline}
      </>
    )}
  </p>
);
