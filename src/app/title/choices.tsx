import type { VNode } from 'preact';
import { DIFFICULTIES } from '../../core/difficulty';
import { SHIP_NAMES } from '../../core/rules/ruleset';
import { useApp } from '../context';
import { text } from '../text/text';
import { Choice } from '../ui/controls';

export const DifficultyChoice = (): VNode => {
  const app = useApp();
  return (
    <Choice
      label={text.difficulty}
      options={DIFFICULTIES}
      names={text.difficulties}
      value={app.settings.get().difficulty}
      onChange={(difficulty) => app.adjust({ difficulty })}
    />
  );
};

/** The demo starts again in the chosen ship, to show how it fires. */
export const ShipChoice = (): VNode => {
  const app = useApp();
  return (
    <Choice
      label={text.ship}
      options={SHIP_NAMES}
      names={text.ships}
      notes={text.shipNotes}
      value={app.settings.get().ship}
      onChange={(ship) => {
        app.adjust({ ship });
        app.showTitle();
      }}
    />
  );
};
