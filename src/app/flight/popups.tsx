import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Happening } from '../../core/events';
import { clamp } from '../../core/maths';
import type { World } from '../../world/world';
import type { Signal } from '../signal';
import { formatNumber, text } from '../text/text';

/** One more is for gains, which all rise from the ship, so that each takes the last one's place. */
const SLOTS = 6;
/** Smaller kills would bury the field in numbers. */
const LEAST_POINTS = 500;
/** In units: a popup keeps this far inside the field, and this far above what it speaks of. */
const MARGIN = 56;
const LIFT = 26;
const RISE: Keyframe[] = [
  { opacity: 1, transform: 'scale(1.6)' },
  { opacity: 1, transform: 'none', offset: 0.12 },
  { opacity: 1, offset: 0.7 },
  { opacity: 0, transform: 'translateY(-22px)' },
];
const RISE_MS = 1000;

interface PopupsProps {
  readonly world: World;
  readonly stepped: Signal;
  readonly leastPoints?: number;
}

/** Words and points that rise from where they were earned. */
export const Popups = ({ world, stepped, leastPoints = LEAST_POINTS }: PopupsProps): VNode => {
  const layer = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const { events, tally, rules } = world;
    let next = 0;

    const pop = (words: string, kind: string, x: number, y: number): void => {
      const slot = layer.current?.children[kind === 'gain' ? SLOTS : next++ % SLOTS] as HTMLElement;
      slot.textContent = words;
      slot.className = kind;
      slot.style.setProperty('--x', `${clamp(x, MARGIN, rules.field.width - MARGIN)}`);
      slot.style.setProperty('--y', `${Math.max(y - LIFT, MARGIN)}`);
      slot.animate(RISE, RISE_MS);
    };

    const popLoop = (closing: number): void => {
      let top = closing;
      for (let index = closing - 1; events.type[index] === Happening.LoopCorner; index--) {
        if (events.y[index] < events.y[top]) top = index;
      }
      pop(text.loop(events.value[closing]), 'loop', events.x[top], events.y[top]);
    };

    return stepped.listen(() => {
      for (let index = 0; index < events.count; index++) {
        const type = events.type[index];
        const value = events.value[index] | 0;
        const isKill = type >= Happening.EnemyDown && type <= Happening.PhaseEnded;
        const gain = type === Happening.PowerCollected ? text.powerUp : type === Happening.LifeEarned && text.extraLife;
        if (type === Happening.LoopClosed && value > 0) popLoop(index);
        else if (gain) pop(gain, 'gain', events.x[index], events.y[index] - LIFT);
        else if (isKill && value >= leastPoints) {
          pop(formatNumber(value * tally.multiplier), 'points', events.x[index], events.y[index]);
        }
      }
    });
  }, [stepped]);
  return (
    <div class="popups" ref={layer} aria-hidden="true">
      {Array.from({ length: SLOTS + 1 }, () => (
        <b />
      ))}
    </div>
  );
};
