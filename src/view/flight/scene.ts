/** The picture of a flight through the campaign's stages, from the ground up. */
import { smoothstep } from '../../core/maths';
import { MovingPoint } from '../../core/path';
import type { FlightRules } from '../../core/rules/ruleset';
import { currentSection } from '../../world/lookups';
import { Outcome } from '../../world/state';
import type { World } from '../../world/world';
import { shake, type Camera } from '../camera';
import { animate, clearEffects, createEffects } from '../effects/effects';
import { react } from '../effects/reactions';
import { stampHulks, stampWrecks } from '../effects/wrecks';
import type { Overflight } from '../ground/ground';
import { mapOf } from '../ground/map';
import { terrains } from '../ground/terrains';
import type { Brushes, Scene } from '../renderer';
import { EVERYWHERE, NEAR_FIELD } from '../sprites';
import { stampBeams } from './beams';
import { createContrailView } from './contrail';
import { createEnemyView } from './enemies';
import { stampFlightPlan } from './flight-plan';
import { createScenery } from './scenery';
import { createShipView } from './ship';

/** One stage's ground hides under haze in this many ticks, and the next one's comes out in as many. */
const VEIL_TICKS = 50;

export const createFlightScene = (world: World<FlightRules>): Scene => {
  const { rules, progress } = world;
  const effects = createEffects();
  const overflight: Overflight = { map: mapOf(rules.stages[progress.stage]), distance: 0, time: 0, veil: 0 };
  const animateEffects = animate(effects);
  const reactToEvents = react(world, effects);
  const scenery = createScenery(overflight, effects);
  const enemies = createEnemyView(world, effects);
  const ship = createShipView(world, effects);
  const contrail = createContrailView(world, effects);
  const lead = new MovingPoint();
  let tools: { brushes: Brushes; camera: Camera } | null = null;
  let shownStage = progress.stage;
  /** Ticks that the picture has moved on while the world stood still. */
  let coasted = 0;

  const nextStage = (): number | null =>
    progress.stage + 1 < rules.stages.length ? progress.stage + 1 : rules.repeatsFrom;

  const prepare = (brushes: Brushes, camera: Camera): void => {
    tools = { brushes, camera };
    const [now, next] = [progress.stage, nextStage() ?? progress.stage].map((stage) => rules.stages[stage].name);
    brushes.atlas.load([...new Set(['common', now, next])], camera.density);
    brushes.sprites.reserve(world, effects);
    brushes.ground.expect(next);
  };

  const followStage = (): void => {
    if (shownStage === progress.stage) return;
    shownStage = progress.stage;
    overflight.map = mapOf(rules.stages[shownStage]);
    clearEffects(effects);
    if (tools) prepare(tools.brushes, tools.camera);
  };

  const drawVeil = (): void => {
    const isLeaving = currentSection(world).gate === 'boss' && nextStage() !== null;
    if (isLeaving) tools?.brushes.ground.approach(rules.outro - progress.gateOpen);
    const isArriving = progress.section === 0 && progress.stagesCleared > 0 && progress.outcome !== Outcome.Cleared;
    overflight.veil = Math.max(
      isLeaving ? smoothstep(rules.outro - VEIL_TICKS, rules.outro, progress.gateOpen) : 0,
      isArriving ? smoothstep(VEIL_TICKS, 0, progress.clock) : 0,
    );
  };

  const tick = (hasStepped: boolean): void => {
    coasted = hasStepped ? 0 : coasted + 1;
    effects.scroll = hasStepped || progress.outcome === Outcome.Cleared ? progress.scroll : 0;
    // The tick that ends a stage has a checkpoint to take and to save, so the scenery changes in the next.
    if (!hasStepped || progress.clock > 0) followStage();
    drawVeil();
    animateEffects();
    if (!tools) return;
    scenery.tick(tools.camera, progress);
    if (!hasStepped) return;
    const { figures } = tools.brushes.atlas;
    reactToEvents(figures);
    enemies.tick(figures);
    ship.tick();
    contrail.tick();
  };

  const draw = ({ atlas: { figures }, ground, sprites, ribbons }: Brushes, camera: Camera, lag: number): void => {
    const terrain = terrains[overflight.map.name];
    const hasShip = ship.place(lead);
    const isFlyingOff = progress.outcome === Outcome.Cleared;
    if (isFlyingOff) ship.pose.y -= coasted * coasted * 0.12;
    ship.pose.shade = terrain.shade * (1 - overflight.veil);
    overflight.distance = progress.distance + effects.scroll * (coasted - lag);
    overflight.time = effects.time;
    shake(camera, effects);

    const { stamps } = sprites;
    scenery.stampProps(stamps, figures, camera);
    sprites.queueStamps(EVERYWHERE);
    sprites.queuePool(effects.stains, EVERYWHERE);
    stampHulks(effects, stamps);
    enemies.stamp(stamps, figures, false, terrain);
    sprites.queueStamps(NEAR_FIELD);
    sprites.queuePool(effects.low, EVERYWHERE);
    scenery.stampClouds(stamps, camera);
    sprites.queueStamps(EVERYWHERE);
    stampBeams(world, stamps, false);
    stampFlightPlan(world, stamps);
    stampWrecks(effects, stamps, figures);
    enemies.stamp(stamps, figures, true, terrain);
    sprites.queueStamps(NEAR_FIELD);
    if (coasted === 0) sprites.queuePool(world.shots, NEAR_FIELD);
    const belowRibbons = sprites.queuePool(effects.high, EVERYWHERE);
    if (coasted === 0) sprites.queuePool(world.pickups, NEAR_FIELD);
    if (hasShip) ship.stamp(stamps, figures);
    stampBeams(world, stamps, true);
    sprites.queueStamps(NEAR_FIELD);
    sprites.queuePool(world.warnings, NEAR_FIELD);
    const all = sprites.queuePool(world.bullets, NEAR_FIELD);
    sprites.upload(camera);

    ground.draw(camera, overflight);
    sprites.draw(0, belowRibbons);
    if (hasShip && !isFlyingOff) contrail.add(ribbons, ship.pose);
    ribbons.draw(camera);
    sprites.draw(belowRibbons, all);
  };

  const cut = (): void => {
    coasted = 0;
    clearEffects(effects);
    followStage();
    drawVeil();
  };

  cut();
  return { field: rules.field, effects, lead, prepare, tick, cut, draw };
};
