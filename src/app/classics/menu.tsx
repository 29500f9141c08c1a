import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { CLASSIC_NAMES, type ClassicName } from '../../core/rules/classics';
import { useApp } from '../context';
import { text } from '../text/text';
import { Page } from '../ui/page';
import { drawPicture, PICTURE_PIXELS } from './pictures';
import { formatResult } from './result';
import { classicSetup, TinkerButton } from './tinker';

const ClassicCard = ({ mode }: { mode: ClassicName }): VNode => {
  const app = useApp();
  const picture = useRef<HTMLCanvasElement>(null);
  useEffect(() => void drawPicture(app.theatre.baker, picture.current as HTMLCanvasElement, mode), [mode]);
  const setup = classicSetup(mode, app.storage);
  const best = app.storage.records.best(setup);
  const standing = setup.tinker ? text.tinkered : best && text.best(formatResult(mode, best.result));
  return (
    <div class="classic" data-classic={mode}>
      <button class="card" onClick={() => void app.start(setup)}>
        <canvas ref={picture} width={PICTURE_PIXELS} height={PICTURE_PIXELS} />
        <span class="lines">
          <b>{text.modes[mode]}</b>
          <small>{text.howTo[mode]}</small>
          {standing && <small class="standing">{standing}</small>}
        </span>
      </button>
      {mode === 'cannon' && <TinkerButton kind="tile" />}
    </div>
  );
};

export const Classics = (): VNode => (
  <Page title={text.classics}>
    {CLASSIC_NAMES.map((mode) => (
      <ClassicCard mode={mode} />
    ))}
  </Page>
);
