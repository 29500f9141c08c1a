/** LittleJS: its release build, with no engine objects, drawing through glDraw. */
import * as little from 'littlejsengine';
import { BIRTH, enter, FIELD } from '../scene';
import { createSwarm, paintSprite, SPRITE_SIZE } from './swarm';

const { glDraw, vec2 } = little;
const swarm = createSwarm();

const render = (): void => {
  for (const { values } of swarm.turned) {
    for (let at = 0; at < values.length; at += BIRTH) {
      glDraw(values[at], FIELD.height - values[at + 1], SPRITE_SIZE, SPRITE_SIZE, -values[at + 4]);
    }
  }
  const { values } = swarm.particles;
  for (let at = 0; at < values.length; at += BIRTH) {
    const colour = ((values[at + 4] * 255) << 24) | 0xffffff;
    glDraw(values[at], FIELD.height - values[at + 1], SPRITE_SIZE, SPRITE_SIZE, 0, 0, 0, 1, 1, colour);
  }
};

little.setEngineManualStep(true);
little.setCanvasFixedSize(vec2(FIELD.width, FIELD.height));
little.setCameraPos(vec2(FIELD.width / 2, FIELD.height / 2));
little.setCameraScale(1);
const nothing = (): void => {};
await little.engineInit(nothing, nothing, nothing, nothing, nothing, [paintSprite().toDataURL()]);

// The engine's own frame would also poll input and clear a 2D canvas, which the scene has no need of.
const frame = (): number => {
  const hits = swarm.step();
  render();
  little.glFlush();
  return hits;
};

enter({ frame, gl: little.glContext });
