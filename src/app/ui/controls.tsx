/** The pieces that menus are made of. */
import type { ComponentChildren, VNode } from 'preact';
import { useId } from 'preact/hooks';
import { Icon, type IconName } from './icons';

interface ButtonProps {
  readonly children: ComponentChildren;
  readonly onPress: () => void;
  readonly icon?: IconName;
  /** `main` takes the focus as its screen opens. `round` shows only its icon, and its children must be its name. */
  readonly kind?: 'main' | 'plain' | 'tile' | 'chip' | 'round';
  readonly disabled?: boolean;
}

export const Button = ({ children, onPress, icon, kind = 'plain', disabled }: ButtonProps): VNode => (
  <button
    class={`button ${kind}`}
    onClick={onPress}
    disabled={disabled}
    aria-label={kind === 'round' ? (children as string) : undefined}
  >
    {icon && <Icon name={icon} />}
    {kind !== 'round' && <span>{children}</span>}
  </button>
);

interface ChoiceProps<Value extends string> {
  readonly label: string;
  readonly options: readonly Value[];
  readonly names: Readonly<Record<Value, string>>;
  /** A few words under each name. */
  readonly notes?: Readonly<Record<Value, string>>;
  readonly value: Value;
  readonly onChange: (value: Value) => void;
}

/** One of a few, side by side. */
export const Choice = <Value extends string>({
  label,
  options,
  names,
  notes,
  value,
  onChange,
}: ChoiceProps<Value>): VNode => {
  const group = useId();
  return (
    <div class="choice" role="radiogroup" aria-label={label}>
      {options.map((option) => (
        <label>
          <input type="radio" name={group} checked={option === value} onChange={() => onChange(option)} />
          <span>
            {names[option]}
            {notes && <small>{notes[option]}</small>}
          </span>
        </label>
      ))}
    </div>
  );
};

/** Lines of a name and its figure, which appear one after another. */
export const Figures = ({ rows }: { rows: readonly (readonly [name: string, figure: ComponentChildren])[] }): VNode => (
  <dl class="figures">
    {rows.map(([name, figure], index) => (
      <div style={{ '--turn': index }}>
        <dt>{name}</dt>
        <dd>{figure}</dd>
      </div>
    ))}
  </dl>
);
