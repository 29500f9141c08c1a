import type { VNode } from 'preact';
import { MEDALS, type Medal } from '../../core/medals';
import { text } from '../text/text';
import { Icon } from '../ui/icons';

/** All four, with those earned in gold. `goals` spells out what each one takes. */
export const Medals = ({ earned, goals }: { earned: readonly Medal[]; goals?: Record<Medal, string> }): VNode => (
  <span class={goals ? 'medals large' : 'medals'}>
    {MEDALS.map((medal, index) => {
      const name = goals?.[medal] ?? text.medals[medal];
      const isEarned = earned.includes(medal);
      return (
        <span
          class={isEarned ? 'earned' : undefined}
          style={{ '--turn': index }}
          role="img"
          aria-label={isEarned ? name : text.unearned(name)}
        >
          <Icon name={medal} />
          {goals && <small>{name}</small>}
        </span>
      );
    })}
  </span>
);
