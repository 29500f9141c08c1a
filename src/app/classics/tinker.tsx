/** Cannon's panel for changing the game. What it sets is kept. */
import type { VNode } from 'preact';
import * as v from 'valibot';
import { stock } from '../../content/classics/cannon';
import type { ClassicName } from '../../core/rules/classics';
import { DEFAULT_SETUP, type Setup } from '../../core/setup';
import { TINKER_LIMITS, TINKER_NAMES, unlessStock, type TinkerName } from '../../core/tinker';
import type { Preference } from '../../platform/storage/preferences';
import type { Storage } from '../../platform/storage/storage';
import { tinkerSchema } from '../../run/schemas';
import { freshSeed } from '../app';
import { useApp } from '../context';
import { text } from '../text/text';
import { Button } from '../ui/controls';
import { Page } from '../ui/page';

const LONGEST_WORDS = 40;
const ENDINGS = ['win', 'lose'] as const;
const STEPS: Readonly<Record<TinkerName, number>> = { speed: 20, interval: 50, shotSpeed: 20, shotSize: 1, enemies: 1 };

const words = v.pipe(v.string(), v.maxLength(LONGEST_WORDS));
/** Empty words stand for the usual ones, in the player's language. */
const tinkeringSchema = v.object({ ...tinkerSchema.entries, win: words, lose: words });
type Tinkering = v.InferOutput<typeof tinkeringSchema>;
const UNTOUCHED: Tinkering = { ...stock, win: '', lose: '' };

let tinkering: Preference<Tinkering> | undefined;

export const tinkeringOf = ({ preferences }: Storage): Preference<Tinkering> =>
  (tinkering ??= preferences.open('tinker', tinkeringSchema, UNTOUCHED));

/** A new game of a classic. Cannon's has the values that are kept. */
export const classicSetup = (mode: ClassicName, storage: Storage): Setup => {
  const tinker = mode === 'cannon' && unlessStock(v.parse(tinkerSchema, tinkeringOf(storage).get()), stock);
  return { ...DEFAULT_SETUP, mode, seed: freshSeed(), ...(tinker && { tinker }) };
};

const TinkerPanel = (): VNode => {
  const app = useApp();
  const { get, update } = tinkeringOf(app.storage);
  const values = get();
  const change = (changes: Partial<Tinkering>): void => {
    void update(changes);
    app.changed.fire();
  };
  const actions = (
    <>
      <Button onPress={() => change(UNTOUCHED)}>{text.reset}</Button>
      <Button kind="main" onPress={() => void app.start(classicSetup('cannon', app.storage))}>
        {text.play}
      </Button>
    </>
  );
  return (
    <Page title={text.tinker} actions={actions}>
      {TINKER_NAMES.map((name) => (
        <label class="dial">
          <span>{text.tinkerNames[name]}</span>
          <b class={values[name] === stock[name] ? undefined : 'changed'} aria-hidden="true">
            {name === 'interval' ? text.seconds((values.interval / 1000).toFixed(2)) : values[name]}
          </b>
          <input
            type="range"
            min={TINKER_LIMITS[name][0]}
            max={TINKER_LIMITS[name][1]}
            step={STEPS[name]}
            value={values[name]}
            onInput={({ currentTarget }) => change({ [name]: currentTarget.valueAsNumber })}
          />
        </label>
      ))}
      {ENDINGS.map((ending) => (
        <label class="dial">
          <span>{text.tinkerNames[ending]}</span>
          <input
            type="text"
            maxLength={LONGEST_WORDS}
            placeholder={text.cannonWords[ending]}
            value={values[ending]}
            onInput={({ currentTarget }) => change({ [ending]: currentTarget.value.slice(0, LONGEST_WORDS) })}
          />
        </label>
      ))}
      <p class="quiet small">{text.tinkerPrice}</p>
    </Page>
  );
};

export const TinkerButton = ({ kind }: { kind: 'chip' | 'tile' }): VNode => {
  const app = useApp();
  return (
    <Button kind={kind} icon="settings" onPress={() => app.open(TinkerPanel)}>
      {text.tinker}
    </Button>
  );
};
