/** Joins each classic's scene, controls and HUD. */
import type { ClassicName } from '../../core/rules/classics';
import type { RulesOf } from '../../core/rules/ruleset';
import type { Run } from '../../run/run';
import { createCourtScene } from '../../view/classics/court-scene';
import { PLACES } from '../../view/classics/places';
import { createShooterScene } from '../../view/classics/shooter-scene';
import { turnToFit } from '../../view/classics/turn';
import { Outcome } from '../../world/state';
import type { World } from '../../world/world';
import type { Game, Input } from '../game';
import { text } from '../text/text';
import { cannonControls } from './controls/cannon';
import { duelControls } from './controls/duel';
import { plainControls } from './controls/plain';
import { thunderControls } from './controls/thunder';
import { CannonHud, CrashBallHud, PlaneWarHud, RallyHud, ThunderHud } from './hud';
import { ClassicSummary } from './result';
import { TinkerButton, tinkeringOf } from './tinker';

type Parts = Pick<Game, 'scene' | 'controls' | 'hud'> & Partial<Game>;

const PARTS: { readonly [Name in ClassicName]: (world: World<RulesOf[Name]>, input: Input) => Parts } = {
  'plane-war': (world, input) => {
    const scene = createShooterScene(world, PLACES['plane-war']);
    const controls = plainControls(world, scene.lead, input, world.rules.ship.keySpeed);
    return { scene, controls, hud: (session) => <PlaneWarHud spectacle={session} /> };
  },

  thunder: (world, input) => {
    const scene = createShooterScene(world, PLACES.thunder);
    const controls = thunderControls(world, scene.lead, input);
    return { scene, controls, hud: (session) => <ThunderHud spectacle={session} touch={controls.touch} /> };
  },

  cannon: (world, input) => {
    const scene = createShooterScene(world, PLACES.cannon);
    return {
      scene,
      controls: cannonControls(world, scene.lead, input),
      hud: (session) => <CannonHud spectacle={session} />,
      headline: ({ storage }) => {
        const ending = world.progress.outcome === Outcome.Cleared ? 'win' : 'lose';
        return tinkeringOf(storage).get()[ending].trim() || text.cannonWords[ending];
      },
      summary: (session) => (
        <>
          <ClassicSummary session={session} />
          <div class="tinker-offer">
            {session.run.setup.tinker && <p class="quiet small">{text.tinkerPrice}</p>}
            <TinkerButton kind="chip" />
          </div>
        </>
      ),
    };
  },

  'crash-ball': (world, input) => {
    const { players, rules, Player } = world;
    const scene = createCourtScene(world);
    return {
      scene,
      controls: duelControls(world, scene.lead, input),
      hud: (session) => <CrashBallHud spectacle={session} />,
      arrange: turnToFit,
      headline: () => text.wins(text.players[Player.points[players.first] === rules.pointsToWin ? 0 : 1]),
    };
  },

  rally: (world, input) => {
    const scene = createCourtScene(world);
    const controls = plainControls(world, scene.lead, input, world.rules.paddles[0].keySpeed);
    return { scene, controls, hud: (session) => <RallyHud spectacle={session} /> };
  },
};

export const createClassicGame = <Name extends ClassicName>(run: Run, input: Input): Game => ({
  summary: (session) => <ClassicSummary session={session} />,
  ...PARTS[run.setup.mode as Name](run.world as World<RulesOf[Name]>, input),
});
