/** The game's words in the player's language, and its numbers and dates. */
import { TICKS_PER_SECOND, type Ticks } from '../../core/time';
import { en } from './en';

/** Every language has all that English has, so a missing string is a type error. */
export type Text = typeof en;

export const text: Text = en;

const numbers = new Intl.NumberFormat('en');

export const formatNumber = (value: number): string => numbers.format(value);

/** Minutes and seconds. */
export const formatTime = (ticks: Ticks): string => {
  const whole = Math.floor(ticks / TICKS_PER_SECOND);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, '0')}`;
};

/** `date` is YYYY-MM-DD. */
export const formatDate = (date: string, style: Intl.DateTimeFormatOptions = { dateStyle: 'medium' }): string =>
  new Date(date).toLocaleDateString(document.documentElement.lang, { ...style, timeZone: 'UTC' });
