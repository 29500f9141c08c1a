/** Phaser: one SpriteGPULayer, written to through its buffer, as its example of direct buffer updates does. */
import * as Phaser from 'phaser';
import { BIRTH, enter, FIELD } from '../scene';
import { createSwarm, paintSprite } from './swarm';

/** Where a member's fields start, in floats. */
const [X, Y, ROTATION, ALPHA] = [0, 4, 8, 20];

function create(this: Phaser.Scene): void {
  const { game, textures } = this;
  const swarm = createSwarm();
  const flocks = [swarm.particles, ...swarm.turned];
  const size = flocks.reduce((sum, { count }) => sum + count, 0);
  textures.addCanvas('sprite', paintSprite());
  const layer = this.add.spriteGPULayer('sprite', size);
  for (let left = size; left > 0; left--) layer.addMember({});
  const members = layer.submitterNode.instanceBufferLayout.buffer.viewF32 as Float32Array;
  const stride = layer.getDataByteSize() / Float32Array.BYTES_PER_ELEMENT;
  let time = 0;

  const frame = (): number => {
    const hits = swarm.step();
    let member = 0;
    for (const flock of flocks) {
      const { values } = flock;
      const last = flock === swarm.particles ? ALPHA : ROTATION;
      for (let at = 0; at < values.length; at += BIRTH, member += stride) {
        members[member + X] = values[at];
        members[member + Y] = values[at + 1];
        members[member + last] = values[at + 4];
      }
    }
    layer.setAllSegmentsNeedUpdate();
    game.step((time += 1000 / 60), 1000 / 60);
    return hits;
  };

  game.events.once(Phaser.Core.Events.POST_RENDER, () => {
    performance.mark('first frame');
    game.loop.stop();
    enter({ frame, gl: (game.renderer as Phaser.Renderer.WebGL.WebGLRenderer).gl });
  });
}

new Phaser.Game({
  ...FIELD,
  type: Phaser.WEBGL,
  banner: false,
  audio: { noAudio: true },
  render: { antialiasGL: false, clearBeforeRender: false },
  scene: { create },
});
