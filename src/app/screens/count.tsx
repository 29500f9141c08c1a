import type { VNode } from 'preact';
import { TICKS_PER_SECOND } from '../../core/time';
import { COUNT } from '../session';

const NUMERALS = [3, 2, 1];

export const Count = (): VNode => (
  <div class="count" aria-hidden="true" style={{ '--beat': `${COUNT / TICKS_PER_SECOND / NUMERALS.length}s` }}>
    {NUMERALS.map((numeral, index) => (
      <b style={{ '--turn': index }}>{numeral}</b>
    ))}
  </div>
);
