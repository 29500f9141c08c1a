/** Records and replays, and the ways in for links, files and backups. */
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { DIFFICULTIES } from '../../core/difficulty';
import { SHIP_NAMES } from '../../core/rules/ruleset';
import { bestsOf, type Head } from '../../platform/storage/runs';
import { beats, bestKey, type Best } from '../../run/records';
import { useApp } from '../context';
import { describeSetup } from '../screens/setup-line';
import { formatTime, text } from '../text/text';
import { Button, Choice } from '../ui/controls';
import { Icon } from '../ui/icons';
import { Page } from '../ui/page';
import { openBackup } from './backup';
import { Details, endingOf } from './details';
import { formatMoment, formatRecord, formatResult } from './format';
import { Paste } from './opening';

const TABS = ['records', 'replays'] as const;
const PAGE = 50;

/** It outlives the screen, which is unmounted while another lies over it. */
let tab: (typeof TABS)[number] = 'records';

interface Entry {
  readonly figure: string;
  readonly lines: readonly [string, string];
  /** A record has none if its replay was left out of a backup. */
  readonly run: Head | undefined;
  readonly isBest: boolean;
}

const EntryCard = ({ figure, lines, run, isBest }: Entry): VNode => {
  const app = useApp();
  return (
    <button class="card entry" disabled={!run} onClick={() => run && app.open(() => <Details run={run} />)}>
      <span class="lines">
        <b>{figure}</b>
        <span>{lines[0]}</span>
        <small>{lines[1]}</small>
      </span>
      {isBest && <Icon name="records" label={text.yourBest} />}
      {run?.starred && <Icon name="starred" label={text.starred} />}
    </button>
  );
};

const List = <Item,>({
  items,
  entryOf,
  none,
}: {
  items: Item[];
  entryOf: (item: Item) => Entry;
  none: string;
}): VNode => {
  const [shown, setShown] = useState(PAGE);
  return (
    <>
      {items.length === 0 && (
        <p class="centred quiet empty">
          <Icon name="records" />
          {none}
        </p>
      )}
      {items.slice(0, shown).map((item) => (
        <EntryCard {...entryOf(item)} />
      ))}
      {items.length > shown && <Button onPress={() => setShown(shown + PAGE)}>{text.more}</Button>}
    </>
  );
};

/** As the menus have them, but with the days last, since they go on for ever: the latest first. */
const placeOf = ({ setup: { mode, stage, date, difficulty, ship } }: Best): number[] => [
  Number(date !== null),
  Object.keys(text.modes).indexOf(mode),
  date ? -Date.parse(date) : (stage ?? 0),
  DIFFICULTIES.indexOf(difficulty),
  SHIP_NAMES.indexOf(ship),
];

export const Logbook = (): VNode => {
  const app = useApp();
  const runs = app.storage.runs.list();
  const bestRuns = bestsOf(runs);
  const runOfKey = new Map([...bestRuns].map((run) => [bestKey(run.setup), run]));
  const bests = app.storage.records
    .all()
    .filter((record) => record.kind === 'best')
    .sort((a, b) => (beats(placeOf(a), placeOf(b)) ? 1 : -1));

  const ofBest = ({ setup, result, at, cleared }: Best): Entry => {
    const run = runOfKey.get(bestKey(setup));
    return {
      figure: formatRecord(setup.mode, result),
      lines: [describeSetup(setup), `${cleared ? `${text.cleared} · ` : ''}${formatMoment(at)}`],
      run: run && !beats(result, run.result ?? []) ? run : undefined,
      isBest: false,
    };
  };
  const ofRun = (run: Head): Entry => ({
    figure: formatResult(run),
    lines: [
      `${describeSetup(run.setup)} · ${formatTime(run.claim.ticks)}`,
      `${endingOf(run)} · ${formatMoment(run.at)}`,
    ],
    run,
    isBest: bestRuns.has(run),
  });

  const choose = (chosen: typeof tab): void => {
    tab = chosen;
    app.changed.fire();
  };
  const actions = (
    <>
      <Choice label={text.show} options={TABS} names={text} value={tab} onChange={choose} />
      <div class="row">
        <Button onPress={() => app.open(Paste)}>{text.pasteLink}</Button>
        <Button onPress={() => void openBackup(app)}>{text.backup}</Button>
      </div>
    </>
  );
  return (
    <Page title={text[tab]} actions={actions}>
      {tab === 'records' ? (
        <List key={tab} items={bests} entryOf={ofBest} none={text.noRecords} />
      ) : (
        <List key={tab} items={runs} entryOf={ofRun} none={text.noReplays} />
      )}
    </Page>
  );
};
