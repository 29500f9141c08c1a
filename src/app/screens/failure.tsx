import type { VNode } from 'preact';
import { Curtain } from '../ui/page';

export const Failure = ({ title, advice }: { title: string; advice: string }): VNode => (
  <Curtain title={title}>
    <p role="alert">{advice}</p>
  </Curtain>
);
