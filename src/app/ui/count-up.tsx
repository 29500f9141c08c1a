import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { formatNumber } from '../text/text';

const STEPS = 18;
const STEP_MS = 40;

/** A number that counts up to its value. A screen reader hears only the end. */
export const CountUp = ({ value }: { value: number }): VNode => {
  const [step, setStep] = useState(0);
  useLayoutEffect(() => {
    if (step === STEPS) return;
    const timer = setTimeout(() => setStep(step + 1), STEP_MS);
    return () => clearTimeout(timer);
  }, [step]);
  return (
    <span role="img" aria-label={formatNumber(value)}>
      {formatNumber(Math.round(value * (1 - (1 - step / STEPS) ** 3)))}
    </span>
  );
};
