import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { localDate } from '../../run/parse-setup';
import { useApp } from '../context';
import { formatDate, formatNumber, text } from '../text/text';
import { DifficultyChoice } from '../title/choices';
import { Button } from '../ui/controls';
import { Page } from '../ui/page';

const WEEK = 7;
/** Any Monday: the calendar's weeks begin on one. */
const MONDAY = new Date(2024, 0, 1);

const daysFrom = (first: Date, count: number): string[] =>
  Array.from({ length: count }, (_, index) =>
    localDate(new Date(first.getFullYear(), first.getMonth(), first.getDate() + index)),
  );

/** A calendar of today's run and every earlier day's. */
export const Daily = (): VNode => {
  const app = useApp();
  const now = new Date();
  const today = localDate(now);
  const [chosen, choose] = useState(today);
  const [monthsAgo, setMonthsAgo] = useState(0);
  const first = new Date(now.getFullYear(), now.getMonth() - monthsAgo, 1);
  const days = daysFrom(first, new Date(first.getFullYear(), first.getMonth() + 1, 0).getDate());
  const setupOf = (date: string): ReturnType<typeof app.setupOf> => app.setupOf({ mode: 'daily', date });
  const best = app.storage.records.best(setupOf(chosen));

  const actions = (
    <>
      <DifficultyChoice />
      <Button kind="main" onPress={() => void app.start(setupOf(chosen))}>
        {chosen === today ? text.flyToday : text.flyDay(formatDate(chosen, { month: 'short', day: 'numeric' }))}
      </Button>
    </>
  );
  return (
    <Page title={text.modes.daily} actions={actions}>
      <div class="centred day">
        <h2>{formatDate(chosen, { weekday: 'long' })}</h2>
        <p class="total">{formatDate(chosen, { month: 'long', day: 'numeric' })}</p>
        <p class="quiet">{best ? text.best(formatNumber(best.result[0])) : text.dailyPitch}</p>
      </div>
      <div class="month">
        <Button kind="round" icon="back" onPress={() => setMonthsAgo(monthsAgo + 1)}>
          {text.earlierMonth}
        </Button>
        <h2>{formatDate(days[0], { year: 'numeric', month: 'long' })}</h2>
        <Button kind="round" icon="next" disabled={monthsAgo === 0} onPress={() => setMonthsAgo(monthsAgo - 1)}>
          {text.laterMonth}
        </Button>
      </div>
      <div class="calendar">
        {daysFrom(MONDAY, WEEK).map((day) => (
          <small aria-hidden="true">{formatDate(day, { weekday: 'narrow' })}</small>
        ))}
        {days.map((day, index) => {
          const flown = app.storage.records.best(setupOf(day));
          return (
            <button
              key={day}
              class={flown && (flown.cleared ? 'cleared' : 'flown')}
              style={index === 0 ? { gridColumn: first.getDay() || WEEK } : undefined}
              disabled={day > today}
              aria-pressed={day === chosen}
              aria-label={[formatDate(day), flown?.cleared && text.medals.cleared].filter(Boolean).join(', ')}
              onClick={() => choose(day)}
            >
              {index + 1}
            </button>
          );
        })}
      </div>
    </Page>
  );
};
