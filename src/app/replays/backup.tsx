import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { gatherBackup } from '../../platform/storage/backup';
import { writeBackup } from '../../run/files';
import { localDate } from '../../run/parse-setup';
import { complete } from '../../run/replay';
import type { App } from '../app';
import { useApp } from '../context';
import { formatNumber, text } from '../text/text';
import { Figures } from '../ui/controls';
import { Page } from '../ui/page';
import { CopyButton, FileButtons, textFile } from './handing-over';
import { OpenFileButton } from './opening';
import { perform } from './task';

export const openBackup = (app: App): Promise<void> =>
  perform(app, async (pace, report) => {
    const backup = await gatherBackup(
      app.storage,
      () => true,
      (share) => report(share / 2),
    );
    const file = textFile(`backup-${localDate(new Date())}`, await pace(writeBackup(backup)));
    const actions = (
      <>
        <OpenFileButton />
        <FileButtons file={file} label={text.saveBackup} kind="main" />
      </>
    );
    app.open(() => (
      <Page title={text.backup} actions={actions}>
        <div class="centred">
          <p>{text.backupPitch}</p>
          <Figures
            rows={[
              [text.records, formatNumber(backup.records.filter(({ kind }) => kind === 'best').length)],
              [text.replays, formatNumber(backup.runs.length)],
              [text.size, `${formatNumber(Math.ceil(file.size / 1000))} kB`],
            ]}
          />
          {backup.leftOut > 0 && <p class="unsaved">{text.leftOut(backup.leftOut)}</p>}
        </div>
      </Page>
    ));
  });

/** Safari's storage is not the installed app's. This is a backup small enough for the clipboard: it has no replays. */
export const CarryOver = (): VNode | null => {
  const { storage } = useApp();
  const [words, setWords] = useState<string | null>(null);
  useEffect(() => {
    void gatherBackup(storage, ({ suspended }) => suspended).then((backup) => {
      if (backup.records.length + backup.runs.length > 0) setWords(complete(writeBackup(backup)));
    });
  }, []);
  return words === null ? null : (
    <>
      <p class="quiet small">{text.carryOverPitch}</p>
      <CopyButton words={words} label={text.copyProgress} />
    </>
  );
};
