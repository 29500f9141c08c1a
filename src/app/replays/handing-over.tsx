/** Copying, sharing and saving must happen in the tap itself, so these are given their text ready-made. */
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useApp } from '../context';
import { text } from '../text/text';
import { Button } from '../ui/controls';

type Kind = 'main' | 'plain';

export const CopyButton = ({ words, label, kind }: { words: string; label: string; kind?: Kind }): VNode => {
  const { say } = useApp();
  const [copied, setCopied] = useState<string | null>(null);
  // Plain HTTP has no clipboard, and a browser may refuse.
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(words);
      setCopied(words);
    } catch {
      say(text.cannotCopy);
    }
  };
  return (
    <Button kind={kind} onPress={() => void copy()}>
      {copied === words ? text.copied : label}
    </Button>
  );
};

/** Closing the sheet rejects too, and is no fault. */
export const share = (data: ShareData): void => void navigator.share(data).catch(() => {});

/** Long enough for a download to have begun, in milliseconds. */
const URL_LIFE = 60_000;

/** Web Share takes `.txt` files, and not `.json`. */
export const textFile = (name: string, words: string): File =>
  new File([words], `contrail-${name}.txt`, { type: 'text/plain' });

export const FileButtons = ({ file, label, kind }: { file: File; label: string; kind?: Kind }): VNode => {
  const download = (): void => {
    const href = URL.createObjectURL(file);
    Object.assign(document.createElement('a'), { href, download: file.name }).click();
    setTimeout(() => URL.revokeObjectURL(href), URL_LIFE);
  };
  return (
    <div class="row">
      <Button kind={kind} onPress={download}>
        {label}
      </Button>
      {navigator.canShare?.({ files: [file] }) && (
        <Button kind="round" icon="share" onPress={() => share({ files: [file] })}>
          {text.share}
        </Button>
      )}
    </div>
  );
};
