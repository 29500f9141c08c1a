import type { FlightRules } from '../../core/rules/ruleset';
import type { Run } from '../../run/run';
import { createFlightScene } from '../../view/flight/scene';
import type { Game, Input } from '../game';
import { createFlightControls } from './controls';
import { FlightHud } from './hud';
import { Interval } from './interval';
import { FlightSummary } from './summary';

/** The campaign, Endless and Daily. */
export const createFlightGame = (run: Run<FlightRules>, input: Input): Game => {
  const { world } = run;
  const scene = createFlightScene(world);
  const controls = createFlightControls(world, scene.lead, input);
  return {
    scene,
    controls,
    hud: (session) => (
      <>
        <FlightHud run={run} spectacle={session} onBomb={controls.bomb} />
        {session.phase() === 'interval' && <Interval run={run} />}
      </>
    ),
    summary: (session) => <FlightSummary run={run} session={session} />,
  };
};
