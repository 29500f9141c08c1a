import type { VNode } from 'preact';
import { freshSeed } from '../app';
import { useApp } from '../context';
import { openLater } from '../later';
import { PlayOrContinue } from '../replays/hooks';
import { HelpButton } from '../screens/help';
import { SettingsButton } from '../settings/button';
import { formatNumber, text } from '../text/text';
import { Button } from '../ui/controls';
import { useOpeningFocus } from '../ui/page';
import { DifficultyChoice, ShipChoice } from './choices';
import { InstallOffer, OfflineSign, UpdateOffer } from './installing';

/** The O of the name is a loop in the contrail that runs under it. */
const Logo = (): VNode => (
  <h1 class="logo" aria-label="Contrail">
    <svg viewBox="0 0 340 96" aria-hidden="true">
      <text x="8" y="62">
        C
      </text>
      <text x="98" y="62">
        NTRAIL
      </text>
      <path pathLength="1" d="M2 84c34 0 86-8 91-43 2-13-5-20-16-20s-21 8-23 21c-4 34 62 42 110 41s104-3 148-7" />
      <path class="ship" d="M338 74l-24-9 5 7-9 4 9 3-3 8z" />
    </svg>
  </h1>
);

export const Title = (): VNode => {
  const app = useApp();
  const campaign = app.setupOf({});
  const best = app.storage.records.best(campaign);
  return (
    <section class="screen title" ref={useOpeningFocus()} tabIndex={-1}>
      <header>
        <UpdateOffer />
        <InstallOffer />
        <HelpButton />
        <SettingsButton />
      </header>
      <div class="brand">
        <Logo />
        <p>{best ? text.best(formatNumber(best.result[0])) : text.pitch}</p>
      </div>
      <footer>
        <nav class="row">
          <Button kind="tile" icon="stages" onPress={() => openLater(app, 'Stages')}>
            {text.stages}
          </Button>
          <Button
            kind="tile"
            icon="endless"
            onPress={() => void app.start(app.setupOf({ mode: 'endless', seed: freshSeed() }))}
          >
            {text.modes.endless}
          </Button>
          <Button kind="tile" icon="daily" onPress={() => openLater(app, 'Daily')}>
            {text.modes.daily}
          </Button>
          <Button kind="tile" icon="classics" onPress={() => openLater(app, 'Classics')}>
            {text.classics}
          </Button>
          <Button kind="tile" icon="records" onPress={() => openLater(app, 'Logbook')}>
            {text.records}
          </Button>
        </nav>
        <ShipChoice />
        <DifficultyChoice />
        <PlayOrContinue setup={campaign} />
        <OfflineSign />
      </footer>
    </section>
  );
};
