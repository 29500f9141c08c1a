/** The lines that a stage shows over the game: its title, a boss's warning, and tips. None stops play. */
import type { VNode } from 'preact';
import type { FlightRules } from '../../core/rules/ruleset';
import type { Notice } from '../../core/rules/stages';
import type { Run } from '../../run/run';
import { currentSection } from '../../world/lookups';
import type { World } from '../../world/world';
import { useApp } from '../context';
import type { Signal } from '../signal';
import { text } from '../text/text';
import { Icon, type IconName } from '../ui/icons';
import { useWatched } from '../ui/watch';
import { stageNumber } from './milestones';

type Says = Notice['says'];
type Tip = Exclude<Says, 'stage' | 'warning'>;

/** The drag tip has done its work once the ship is this many units from where it started. */
const PROOF_OF_STEERING = 50;

/** The path that a tip's finger follows. */
const GESTURES: Partial<Record<Tip, string>> = {
  drag: 'M14 30c14-12 26-12 36-6s22 6 36-6',
  loop: 'M16 44c30 2 54-4 54-22 0-11-9-18-20-18S30 11 30 22c0 16 16 22 40 22',
};

const isLearnt = ({ tally, rules, players, Position }: World<FlightRules>, says: Says): boolean => {
  if (says === 'loop') return tally.caught > 0;
  if (says === 'bomb') return tally.bombsUsed > 0;
  const strayed =
    Math.abs(Position.x[players.first] - rules.startX) + Math.abs(Position.y[players.first] - rules.startY);
  return says === 'drag' && strayed > PROOF_OF_STEERING;
};

const useNotice = (world: World<FlightRules>, framed: Signal, isHeadline: boolean): Says | null => {
  let learnt: Says | null = null;
  return useWatched(framed, () => {
    const { notices } = currentSection(world);
    for (let index = 0; index < notices.length; index++) {
      const { says, at, duration } = notices[index];
      const age = world.progress.clock - at;
      if (age < 0 || age >= duration || (says === 'stage' || says === 'warning') !== isHeadline) continue;
      if (isLearnt(world, says)) learnt = says;
      if (says !== learnt) return says;
    }
    return null;
  });
};

export const TipLine = ({ tip, icon }: { tip: Tip; icon?: IconName }): VNode => {
  const { input } = useApp();
  const words = text.tips[tip];
  const way = tip === 'bomb' && input.device === 'touch' ? input.settings().bombGesture : input.device;
  const gesture = GESTURES[tip];
  return (
    <p class="tip">
      {icon && <Icon name={icon} />}
      {gesture && (
        <svg class="gesture" viewBox="0 0 100 50" aria-hidden="true">
          {tip === 'loop' && <path class="bait" d="M50 15v.1M43 25v.1M57 25v.1" />}
          <path class="stroke" pathLength="1" d={gesture} />
          <path class="finger" pathLength="1" d={gesture} />
        </svg>
      )}
      {typeof words === 'string' ? words : (words as Record<typeof way, string>)[way]}
    </p>
  );
};

export const Notices = ({ run, framed }: { run: Run<FlightRules>; framed: Signal }): VNode => {
  const { world } = run;
  const headline = useNotice(world, framed, true);
  const tip = useNotice(world, framed, false) as Tip | null;
  const stage = stageNumber(run, world.progress.stage);
  const place = text.places[world.rules.stages[world.progress.stage].name];
  const isFamiliar = useApp().storage.records.reach().stage > stage;
  return (
    <div class="notices" role="status">
      {headline && (
        <p key={headline} class={`headline ${headline}`}>
          <small>{headline === 'stage' ? text.stage(stage) : place.boss}</small>
          <b>{headline === 'stage' ? place.title : text.warning}</b>
        </p>
      )}
      {tip && !isFamiliar && <TipLine key={tip} tip={tip} />}
    </div>
  );
};
