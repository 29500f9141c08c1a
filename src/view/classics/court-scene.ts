/** The picture of a ball game. Everything is placed as it is shown, so that the court can turn. */
import { Happening } from '../../core/events';
import { lookId } from '../../core/looks';
import { MovingPoint } from '../../core/path';
import type { CourtRules } from '../../core/rules/classics';
import { Outcome } from '../../world/state';
import type { World } from '../../world/world';
import { shake, type Camera } from '../camera';
import { burst, spray, type Burst } from '../effects/burst';
import { inAir, shipDeath } from '../effects/bursts';
import { animate, clearEffects, createEffects } from '../effects/effects';
import { createPose, stampAt, stampFigure, stampShadow } from '../figures';
import type { Overflight } from '../ground/ground';
import { capsuleOf } from '../ground/map';
import { terrains } from '../ground/terrains';
import type { Layout } from '../layout';
import type { Brushes, Scene } from '../renderer';
import type { Ribbons } from '../ribbons';
import { NEAR_FIELD } from '../sprites';
import { isTurned, show } from './turn';

/** The court reaches every strip of ground that a screen can show. */
const FAR = 2000;
const TRAIL_TICKS = 18;
const FLASH_TICKS = 10;

const strike = (ring: string, spark: string): Burst => [
  spray(ring, { scale: 1.1, span: 18 }),
  spray(spark, { count: 14, scale: 0.8, span: 24, speed: 5 }),
];

/** By the event, and then by its value: the player who did it. */
const BURSTS: Partial<Record<number, readonly Burst[]>> = {
  [Happening.Served]: [[spray('cyan-ring', { span: 20 })]],
  [Happening.Bounced]: [
    [spray('cyan-flare', { scale: 1.5, span: 12 }), spray('cyan-spark', { count: 6, scale: 0.7, speed: 3.5 })],
  ],
  [Happening.Returned]: [strike('cyan-ring', 'cyan-spark'), strike('blast-ring', 'spark')],
  [Happening.PointScored]: [shipDeath, inAir],
};

export const createCourtScene = (world: World<CourtRules>): Scene => {
  const { rules, progress, events, players, Position, Velocity, Sprite, Ball } = world;
  const ball = world.balls.first;
  const { radius } = rules.ball.shape;
  const effects = createEffects();
  const animateEffects = animate(effects);
  const pose = Object.assign(createPose(), { altitude: 5, shade: terrains.arena.shade });
  const halo = lookId('aura');
  const overflight: Overflight = { map: { name: 'arena', capsules: [], props: [] }, distance: 0, time: 0, veil: 0 };
  const lead = new MovingPoint();
  /** Where the ball was on the last few ticks, as shown, newest first. */
  const trail = { x: new Float32Array(TRAIL_TICKS), y: new Float32Array(TRAIL_TICKS), count: 0 };
  const struckAt = [-FLASH_TICKS, -FLASH_TICKS];
  let layout: Layout | null = null;

  const cut = (): void => {
    clearEffects(effects);
    trail.count = 0;
  };

  const prepare = ({ atlas, sprites }: Brushes, camera: Camera): void => {
    const { width, height } = camera.layout.field;
    if (layout?.field.width !== width) cut();
    layout = camera.layout;
    overflight.map = { ...overflight.map, capsules: [capsuleOf('land', 0, 0, width, height, FAR)] };
    atlas.load(['classics', 'common'], camera.density);
    sprites.reserve(effects);
  };

  /** Poses an entity, `lag` of a tick ago. The first player is drawn at the newest input. */
  const place = (id: number, shown: Layout, lag: number): void => {
    pose.look = Sprite.look[id];
    pose.x = Position.x[id] + (id === players.first ? lead.x : -Velocity.x[id] * lag);
    pose.y = Position.y[id] + (id === players.first ? lead.y : -Velocity.y[id] * lag);
    pose.angle = isTurned(shown, rules.field) ? Math.PI / 2 : 0;
    pose.flash = id === ball ? 0 : Math.max(0, 1 - (effects.time - struckAt[id - players.first]) / FLASH_TICKS) * 0.6;
    show(pose, shown, rules.field);
  };

  const tick = (hasStepped: boolean): void => {
    animateEffects();
    if (!hasStepped || !layout) return;
    const { origin } = effects;
    for (let event = 0; event < events.count; event++) {
      const type = events.type[event];
      const player = events.value[event] | 0;
      origin.x = events.x[event];
      origin.y = events.y[event];
      origin.size = 1;
      show(origin, layout, rules.field);
      burst(effects, BURSTS[type]?.[player] ?? []);
      if (type === Happening.Returned) struckAt[player] = effects.time;
      if (type === Happening.PointScored) effects.tremor = 4;
    }
    place(ball, layout, 0);
    trail.x.copyWithin(1, 0)[0] = pose.x;
    trail.y.copyWithin(1, 0)[0] = pose.y;
    trail.count = Ball.wait[ball] > 0 ? 0 : Math.min(trail.count + 1, TRAIL_TICKS);
  };

  /** It starts where the ball is posed. */
  const addTrail = ({ line, stroke }: Ribbons): void => {
    for (let index = 0; index < trail.count; index++) {
      const left = 1 - index / trail.count;
      line.x[index] = index === 0 ? pose.x : trail.x[index];
      line.y[index] = index === 0 ? pose.y : trail.y[index];
      line.reach[index] = radius * (0.5 + 1.5 * left);
      line.brightness[index] = left * 0.8;
    }
    stroke(trail.count, false);
  };

  const draw = ({ atlas: { figures }, ground, sprites, ribbons }: Brushes, camera: Camera, lag: number): void => {
    overflight.time = effects.time;
    shake(camera, effects);
    const { stamps } = sprites;
    for (let id = players.first; id < players.end; id++) {
      place(id, camera.layout, lag);
      stampShadow(stamps, figures, pose);
      stampFigure(stamps, figures, pose);
    }
    if (progress.outcome === Outcome.Playing) {
      place(ball, camera.layout, lag);
      addTrail(ribbons);
      stampAt(stamps, pose.look, pose);
      // A ring closes on a ball that waits, and meets it as it is served.
      const waiting = Ball.wait[ball] / rules.serveDelay;
      const index = stampAt(stamps, halo, pose);
      stamps.scale[index] = (radius + waiting * 30) / 32;
      stamps.opacity[index] = waiting > 0 ? 1.4 - waiting : 0;
    }
    sprites.queueStamps(NEAR_FIELD);
    const all = sprites.queuePool(effects.high, NEAR_FIELD);
    sprites.upload(camera);

    ground.draw(camera, overflight);
    ribbons.draw(camera);
    sprites.draw(0, all);
  };

  return { field: rules.field, effects, lead, prepare, tick, cut, draw };
};
