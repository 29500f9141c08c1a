import type { VNode } from 'preact';
import { canVibrate } from '../../platform/haptics';
import { prefersCalm } from '../appearance';
import { useApp } from '../context';
import { LANGUAGE_NAMES, LANGUAGES, type Language } from '../text/languages';
import { speak, text } from '../text/text';
import { Button, Choice } from '../ui/controls';
import { Page } from '../ui/page';
import { Remapping } from './remapping';
import { BOMB_GESTURES, RANGES, type Settings } from './settings';

type SwitchName = { [Name in keyof Settings]: boolean extends Settings[Name] ? Name : never }[keyof Settings];

const Switch = ({ name }: { name: SwitchName }): VNode => {
  const { settings, adjust } = useApp();
  return (
    <label class="setting">
      {text.options[name]}
      <input
        type="checkbox"
        role="switch"
        checked={settings.get()[name] ?? !prefersCalm()}
        onChange={({ currentTarget }) => adjust({ [name]: currentTarget.checked })}
      />
    </label>
  );
};

const Slider = ({ name }: { name: keyof typeof RANGES }): VNode => {
  const { settings, adjust } = useApp();
  const value = settings.get()[name];
  const percent = `${Math.round(value * 100)}%`;
  return (
    <label class="setting slider">
      {text.options[name]}
      <b aria-hidden="true">{percent}</b>
      <input
        type="range"
        min={RANGES[name][0]}
        max={RANGES[name][1]}
        step={0.05}
        value={value}
        aria-valuetext={percent}
        onInput={({ currentTarget }) => adjust({ [name]: currentTarget.valueAsNumber })}
      />
    </label>
  );
};

export const SettingsScreen = (): VNode => {
  const { settings, adjust, open } = useApp();
  return (
    <Page title={text.settings}>
      <Choice
        label={text.groups.language}
        options={LANGUAGES}
        names={LANGUAGE_NAMES}
        value={document.documentElement.lang as Language}
        onChange={(language) => void speak(language).then(() => adjust({ language }))}
      />
      <div class="settings">
        <h2>{text.groups.sound}</h2>
        <Slider name="music" />
        <Slider name="sounds" />
        {canVibrate() && <Switch name="haptics" />}

        <h2>{text.groups.controls}</h2>
        <Slider name="sensitivity" />
        <p class="setting">{text.options.bombGesture}</p>
        <Choice
          label={text.options.bombGesture}
          options={BOMB_GESTURES}
          names={text.bombGestures}
          value={settings.get().bombGesture}
          onChange={(bombGesture) => adjust({ bombGesture })}
        />
        <Switch name="leftHanded" />
        <Button onPress={() => open(Remapping)}>{text.bindings}</Button>

        <h2>{text.groups.picture}</h2>
        {(['dimShots', 'dimGround', 'highContrast', 'shake', 'flashes', 'batterySaver'] as const).map((name) => (
          <Switch name={name} />
        ))}

        <h2>{text.groups.assists}</h2>
        <Slider name="speed" />
        <Switch name="slowsWhenLifted" />
        <p class="quiet small">{text.assistsNote}</p>
        <a class="button chip" href="licenses.txt" target="_blank">
          {text.licences}
        </a>
      </div>
    </Page>
  );
};
