/** The picture of a classic with a gun, drawn with the campaign's ground, craft and explosions. */
import { MovingPoint } from '../../core/path';
import type { CannonRules, ShooterRules } from '../../core/rules/classics';
import type { World } from '../../world/world';
import { shake, type Camera } from '../camera';
import { animate, clearEffects, createEffects } from '../effects/effects';
import { react } from '../effects/reactions';
import { stampWrecks } from '../effects/wrecks';
import { createEnemyView } from '../flight/enemies';
import { createScenery } from '../flight/scenery';
import { createShipView } from '../flight/ship';
import type { Overflight } from '../ground/ground';
import { terrains } from '../ground/terrains';
import type { Brushes, Scene } from '../renderer';
import { EVERYWHERE, NEAR_FIELD } from '../sprites';
import type { Place } from './places';
import { scatterShrapnel } from './shrapnel';

export const createShooterScene = (world: World<ShooterRules | CannonRules>, { map, build, fadeIn }: Place): Scene => {
  const { rules, progress } = world;
  const terrain = terrains[map.name];
  const effects = createEffects();
  const overflight: Overflight = { map, distance: 0, time: 0, veil: 0 };
  const animateEffects = animate(effects);
  const reactToEvents = react(world, effects);
  const throwShrapnel = 'shrapnel' in rules ? scatterShrapnel(world.events, effects, rules.shrapnel) : null;
  const scenery = createScenery(overflight, effects);
  const enemies = createEnemyView(world, effects, fadeIn);
  const ship = createShipView(world, effects, build);
  const lead = new MovingPoint();
  let tools: { brushes: Brushes; camera: Camera } | null = null;

  const prepare = (brushes: Brushes, camera: Camera): void => {
    tools = { brushes, camera };
    brushes.atlas.load(['classics', 'common', map.name], camera.density);
    brushes.sprites.reserve(world, effects);
  };

  const tick = (hasStepped: boolean): void => {
    effects.scroll = hasStepped ? progress.scroll : 0;
    animateEffects();
    if (!tools) return;
    scenery.tick(tools.camera, world.progress);
    if (!hasStepped) return;
    reactToEvents(tools.brushes.atlas.figures);
    throwShrapnel?.();
    enemies.tick(tools.brushes.atlas.figures);
    ship.tick();
  };

  const draw = ({ atlas: { figures }, ground, sprites }: Brushes, camera: Camera, lag: number): void => {
    overflight.distance = progress.distance - effects.scroll * lag;
    overflight.time = effects.time;
    ship.pose.shade = terrain.shade;
    shake(camera, effects);

    const { stamps } = sprites;
    sprites.queuePool(effects.low, EVERYWHERE);
    scenery.stampClouds(stamps, camera);
    sprites.queueStamps(EVERYWHERE);
    stampWrecks(effects, stamps, figures);
    enemies.stamp(stamps, figures, true, terrain);
    if (ship.place(lead)) ship.stamp(stamps, figures);
    sprites.queueStamps(NEAR_FIELD);
    sprites.queuePool(world.shots, NEAR_FIELD);
    sprites.queuePool(effects.high, EVERYWHERE);
    sprites.queuePool(world.pickups, NEAR_FIELD);
    const all = sprites.queuePool(world.bullets, NEAR_FIELD);
    sprites.upload(camera);

    ground.draw(camera, overflight);
    sprites.draw(0, all);
  };

  return { field: rules.field, effects, lead, prepare, tick, draw, cut: () => clearEffects(effects) };
};
