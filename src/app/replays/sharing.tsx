import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import * as v from 'valibot';
import type { Preference } from '../../platform/storage/preferences';
import { LONGEST_NAME, writeChallenge, type Challenge } from '../../run/challenge';
import { writeReplay } from '../../run/files';
import type { App } from '../app';
import { describeSetup } from '../screens/setup-line';
import { text } from '../text/text';
import { Button } from '../ui/controls';
import { Page } from '../ui/page';
import { canBeRaced, traceChallenge, type Subject } from './actions';
import { formatRecord } from './format';
import { CopyButton, FileButtons, share, textFile } from './handing-over';
import type { Pace } from './task';

const playerSchema = v.object({ name: v.string() });
let player: Preference<{ name: string }> | undefined;

const Sharing = ({
  challenge,
  file,
  sender,
}: {
  challenge: Challenge;
  file: File;
  sender: Preference<{ name: string }>;
}): VNode => {
  const [name, setName] = useState(sender.get().name);
  const url = writeChallenge(location.origin + location.pathname, { ...challenge, name });
  const canShare = 'share' in navigator;
  const actions = (
    <>
      <FileButtons file={file} label={text.saveReplay} />
      <CopyButton words={url} label={text.copyLink} kind={canShare ? 'plain' : 'main'} />
      {canShare && (
        <Button kind="main" onPress={() => share({ url })}>
          {text.sendLink}
        </Button>
      )}
    </>
  );
  return (
    <Page title={text.challenge} actions={actions}>
      <div class="centred">
        <p class="total">{formatRecord(challenge.setup.mode, challenge.result)}</p>
        <p class="quiet">{describeSetup(challenge.setup)}</p>
        <p>{text.challengePitch}</p>
      </div>
      <label class="field">
        {text.yourName}
        <input
          type="text"
          value={name}
          maxLength={LONGEST_NAME}
          autocomplete="nickname"
          onInput={({ currentTarget: { value } }) => {
            setName(value);
            void sender.update({ name: value });
          }}
        />
      </label>
      <label class="field">
        {text.link}
        <input type="text" readOnly value={url} onFocus={({ currentTarget }) => currentTarget.select()} />
      </label>
    </Page>
  );
};

export const shareRun = async (app: App, subject: Subject, pace: Pace): Promise<void> => {
  const { setup, claim } = subject.replay;
  const file = textFile(`${setup.mode}-${claim.score}`, writeReplay(subject.replay));
  if (!canBeRaced(setup, subject.result)) {
    return app.open(() => (
      <Page title={text.replay} actions={<FileButtons file={file} label={text.saveReplay} kind="main" />}>
        <p class="centred quiet">{describeSetup(setup)}</p>
      </Page>
    ));
  }
  const challenge = await traceChallenge(subject, pace);
  const sender = (player ??= app.storage.preferences.open('player', playerSchema, { name: '' }));
  app.open(() => <Sharing challenge={challenge} file={file} sender={sender} />);
};
