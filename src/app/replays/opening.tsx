/** Takes in whatever a player has been sent: a challenge, a set-up's link, a replay or a backup. */
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { rulesets as currentRulesets } from '../../content/rulesets';
import { lerp } from '../../core/maths';
import { mergeBackup, type Report } from '../../platform/storage/backup';
import { writeChallenge } from '../../run/challenge';
import { hashText } from '../../run/checksum';
import { checkSize } from '../../run/passed-on';
import { readReceived } from '../../run/received';
import type { Result } from '../../run/records';
import { Refusal } from '../../run/refusal';
import type { Replay } from '../../run/replay';
import type { App } from '../app';
import { useApp } from '../context';
import { findPlayLink } from '../play-link';
import { text } from '../text/text';
import { Button } from '../ui/controls';
import { Page } from '../ui/page';
import { race } from './actions';
import { perform, rulesetsFor, type Pace } from './task';
import { watchReplay } from './viewer';

/** Of the progress bar. */
const READING_SHARE = 0.25;

const importReplay = async (app: App, replay: Replay, pace: Pace): Promise<void> => {
  const id = `file-${replay.claim.hash}-${hashText(JSON.stringify([replay.ruleset, replay.setup, replay.claim]))}`;
  const filing = { id, at: Date.now(), suspended: false, starred: true, imported: true, ranked: false };
  const keep = (result: Result | null): Promise<boolean> =>
    app.storage.runs.createSaver()({ ...replay, ...filing, result: result && [...result] });
  // One that needs newer rules is kept for when they arrive. Any other is kept only if it verifies.
  const rulesets = await rulesetsFor(replay).catch(async (error: unknown) => {
    await keep(null);
    throw error;
  });
  await keep(await watchReplay(app, { replay, rulesets, result: null }, pace));
};

const open = async (app: App, words: string, pace: Pace, report: Report): Promise<void> => {
  const received = await pace(readReceived(words), READING_SHARE);
  if (received?.kind === 'challenge') {
    const { challenge } = received;
    return race(app, { ...challenge, link: writeChallenge('', challenge), isVerified: false });
  }
  if (received?.kind === 'replay') return importReplay(app, received.replay, pace);
  if (received?.kind === 'backup') {
    const isSaved = await mergeBackup(app.storage, received.backup, (share) => report(lerp(READING_SHARE, 1, share)));
    app.adjust({});
    return app.say(isSaved ? text.backupMerged : text.backupNotSaved);
  }
  const setup = findPlayLink(words, currentRulesets);
  if (!setup) throw new Refusal('foreign', 'It holds no link, replay or backup.');
  await app.start(setup, 'ready');
};

export const openText = (app: App, words: string): Promise<void> =>
  perform(app, (pace, report) => open(app, words, pace, report));

export const OpenFileButton = (): VNode => {
  const app = useApp();
  const picker = useRef<HTMLInputElement>(null);
  const pick = (input: HTMLInputElement): void => {
    const file = input.files?.[0];
    // Or the same file could not be picked twice.
    input.value = '';
    if (!file) return;
    void perform(app, async (pace, report) => {
      checkSize(file.size);
      const words = await file.text().catch(() => '');
      await open(app, words, pace, report);
    });
  };
  return (
    <>
      <input type="file" hidden ref={picker} onChange={({ currentTarget }) => pick(currentTarget)} />
      <Button onPress={() => picker.current?.click()}>{text.openFile}</Button>
    </>
  );
};

export const Paste = (): VNode => {
  const app = useApp();
  const box = useRef<HTMLTextAreaElement>(null);
  // A backup can be megabytes long, which a text box would choke on.
  const takePaste = (event: ClipboardEvent): void => {
    event.preventDefault();
    void openText(app, event.clipboardData?.getData('text') ?? '');
  };
  const openBox = async (): Promise<void> =>
    openText(app, box.current?.value || ((await navigator.clipboard?.readText().catch(() => '')) ?? ''));
  const actions = (
    <>
      <OpenFileButton />
      <Button kind="main" onPress={() => void openBox()}>
        {text.open}
      </Button>
    </>
  );
  return (
    <Page title={text.pasteLink} actions={actions}>
      <label class="field">
        {text.pastePitch}
        <textarea ref={box} rows={5} autocapitalize="off" spellcheck={false} onPaste={takePaste} />
      </label>
    </Page>
  );
};
