/** PixiJS: ParticleContainers, with only what changes marked as dynamic. */
import { Container, Particle, ParticleContainer, Texture, WebGLRenderer } from 'pixi.js';
import { BIRTH, enter, FIELD } from '../scene';
import { createSwarm, paintSprite } from './swarm';

const renderer = new WebGLRenderer();
await renderer.init({ ...FIELD, antialias: false, clearBeforeRender: false });
document.body.append(renderer.canvas);

const swarm = createSwarm();
const texture = Texture.from(paintSprite());
const stage = new Container();

const addLayer = (count: number, changing: 'rotation' | 'color'): Particle[] => {
  const particles = Array.from({ length: count }, () => new Particle({ texture, anchorX: 0.5, anchorY: 0.5 }));
  const dynamicProperties = { position: true, [changing]: true };
  stage.addChild(new ParticleContainer({ texture, dynamicProperties, particles })).update();
  return particles;
};

const faded = addLayer(swarm.particles.count, 'color');
const turned = addLayer(
  swarm.turned.reduce((sum, { count }) => sum + count, 0),
  'rotation',
);

const frame = (): number => {
  const hits = swarm.step();
  let next = 0;
  for (const { values } of swarm.turned) {
    for (let at = 0; at < values.length; at += BIRTH) {
      const particle = turned[next++];
      particle.x = values[at];
      particle.y = values[at + 1];
      particle.rotation = -values[at + 4];
    }
  }
  const { values } = swarm.particles;
  for (let index = 0, at = 0; at < values.length; index++, at += BIRTH) {
    const particle = faded[index];
    particle.x = values[at];
    particle.y = values[at + 1];
    particle.alpha = values[at + 4];
  }
  renderer.render(stage);
  return hits;
};

enter({ frame, gl: renderer.gl });
