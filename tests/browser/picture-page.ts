/** Runs in the browser: measures frames that the real renderer draws. */
import { rulesets } from '../../src/content/rulesets';
import { createCatalogue } from '../../src/core/catalogue';
import { BOMB } from '../../src/core/command';
import { settle } from '../../src/core/difficulty';
import { lookId } from '../../src/core/looks';
import { DEFAULT_SETUP } from '../../src/core/setup';
import { phasesOf, startAt } from '../../src/run/practice';
import { isOver, step } from '../../src/run/run';
import { createFlightScene } from '../../src/view/flight/scene';
import { layOut } from '../../src/view/layout';
import { createRenderer } from '../../src/view/renderer';
import { PLAIN_VIEWING } from '../../src/view/viewing';
import { findBoss, isWithin } from '../../src/world/lookups';
import { idsNeeded, NONE, spawn } from '../../src/world/pool';
import { countFlashes, CVD, linear, luminance, ratio } from './support/sight';

const { stages, ships, coin, powerUp } = settle(rulesets.campaign, 'hard');
const canvas = document.createElement('canvas');
const renderer = createRenderer(canvas, { onStale: () => {}, onLost: () => {} })!;
const gl = canvas.getContext('webgl2')!;

/** A ship that cannot be hurt, drawn at so many pixels a unit. */
const film = async (choices, density) => {
  const run = startAt(rulesets, { ...DEFAULT_SETUP, difficulty: 'hard', practice: true, ...choices });
  const { world } = run;
  const scene = createFlightScene(world as never);
  renderer.resize(layOut({ ...scene.field, insetTop: 0, insetBottom: 0, pixelRatio: density }, scene.field));
  renderer.draw(scene, 0);
  while (!renderer.isReady()) await new Promise((resolve) => setTimeout(resolve, 20));
  const play = (ticks, command = 0) => {
    for (let left = ticks; left > 0; left--) {
      world.commands[0] = command;
      step(run);
      world.Player.struck[world.players.first] = 0;
      world.Health.points[world.players.first] = 1;
      scene.tick(true);
    }
  };
  const frame = () => {
    const pixels = new Uint8Array(canvas.width * canvas.height * 4);
    renderer.draw(scene, 0);
    gl.readPixels(0, 0, canvas.width, canvas.height, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
    return pixels;
  };
  /** The linear colours of the pixels within a radius of a point of the field. */
  const around = (pixels, x, y, radius) => {
    const colours: number[][] = [];
    const [column, row, reach] = [Math.floor(x * density), Math.floor(canvas.height - y * density), radius * density];
    for (let down = -Math.floor(reach); down <= reach; down++) {
      for (let across = -Math.floor(reach); across <= reach; across++) {
        const at = ((row + down) * canvas.width + column + across) * 4;
        if (Math.hypot(across, down) <= reach) colours.push([0, 1, 2].map((channel) => linear[pixels[at + channel]]));
      }
    }
    return colours;
  };
  return { run, world, effects: scene.effects, play, frame, around };
};

const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** Each bullet against what it hides: its middle, or over something as bright as fire, its rim. */
const measureContrast = async (stage) => {
  // A shaken bullet is not where it is looked for.
  renderer.setViewing({ ...PLAIN_VIEWING, shakes: false });
  const { run, world, play, frame, around } = await film({ stage }, 1);
  const { bullets, Presence, Position, Lifetime } = world;
  const found = { bullets: 0, byRim: 0, least: Infinity };
  /** What shows of a bullet that lies under another is that other, which is measured in its turn. */
  const isUnderAnother = (id) =>
    Presence.serial
      .subarray(id + 1, bullets.end)
      .some((serial, after) => serial !== 0 && isWithin(world, id, id + 1 + after, 14));
  while (!isOver(run)) {
    play(420);
    const shown = frame();
    const { end } = bullets;
    bullets.end = bullets.first;
    const behind = frame();
    bullets.end = end;
    for (let id = bullets.first; id < end; id++) {
      const [x, y] = [Position.x[id], Position.y[id]];
      if (!Presence.serial[id] || Lifetime.age[id] < 6 || Math.abs(x - 180) > 166 || Math.abs(y - 320) > 306) continue;
      if (isUnderAnother(id)) continue;
      const background = mean(around(behind, x, y, 8).map(luminance));
      const byMiddle = ratio(mean(around(shown, x, y, 2.2).map(luminance)), background);
      const byRim = ratio(Math.min(...around(shown, x, y, 12).map(luminance)), background);
      found.bullets++;
      if (byMiddle < 3) found.byRim++;
      found.least = Math.min(found.least, byMiddle < 3 ? Math.max(byMiddle, byRim) : byMiddle);
    }
  }
  return found;
};

/** The largest share of the field that flashes more than three times in any second. */
const measureFlashes = async (stage, ship) => {
  const { sections } = stages[stage - 1];
  const from = { section: sections.length - 1, phase: phasesOf(sections.at(-1)!) - 1 };
  const { world, play, frame } = await film({ stage, from, ship }, 0.25);
  const shoot = (ticks) => Array.from({ length: ticks }, () => (play(1), frame()));
  play(240);
  play(1, BOMB);
  const bomb = countFlashes(shoot(100));
  const boss = findBoss(world);
  if (boss === NONE) throw new Error('The boss fell before its death could be filmed.');
  world.Boss.phaseAge[boss] = 1e6;
  return { bomb, death: countFlashes(shoot(150)) };
};

const measureFlashesOfEachShip = async (stage) => {
  const shares: { bomb: number; death: number }[] = [];
  for (const ship of Object.keys(ships)) shares.push(await measureFlashes(stage, ship));
  return { bomb: Math.max(...shares.map(({ bomb }) => bomb)), death: Math.max(...shares.map(({ death }) => death)) };
};

const looksIn = (root) => {
  const rules = createCatalogue(root).rules as { type?: string; look?: string; split?: unknown }[];
  // A leg, which alone has a `split`, can give a bullet another look.
  return [
    ...new Set(
      rules.flatMap((rule) => ((rule?.type === 'projectile' || rule?.split !== undefined) && rule.look) || []),
    ),
  ];
};

/** How alike the most alike two looks of different kinds are, from 0 to 1, to each kind of eye. */
const measureLikeness = async (stage) => {
  const { world, frame, around } = await film({ stage }, 1);
  const kinds = {
    bullet: looksIn(stages[stage - 1]),
    shot: looksIn(ships),
    pickup: [coin.look, powerUp.look, 'spare-bomb'],
  };
  const looks = Object.entries(kinds).flatMap(([kind, names]) => names.map((name) => ({ kind, name })));
  const behind = frame();
  const places = looks.map(({ name }, index) => {
    const id = spawn(world, world.bullets);
    const place = [
      (world.Position.x[id] = 40 + (index % 5) * 70),
      (world.Position.y[id] = 40 + Math.floor(index / 5) * 72),
    ];
    [world.Sprite.look[id], world.Sprite.scale[id], world.Lifetime.age[id]] = [lookId(name), 1, 30];
    return place;
  });
  const shown = frame();
  const worst = Object.entries(CVD).map(([eye, see]) => {
    const patchOf = (pixels, [x, y]) => around(pixels, x, y, 14).flatMap(see).map(Math.sqrt);
    const marks = places.map((place) => {
      const ground = patchOf(behind, place);
      return patchOf(shown, place).map((value, index) => value - ground[index]);
    });
    const power = (a, b) => mean(a.map((value, index) => value * b[index]));
    const pairs = looks.flatMap((a, i) =>
      looks.flatMap((b, j) => {
        const likeness = (2 * power(marks[i], marks[j])) / (power(marks[i], marks[i]) + power(marks[j], marks[j]));
        return a.kind < b.kind ? { eye, pair: `${a.name} and ${b.name}`, likeness } : [];
      }),
    );
    return pairs.reduce((most, pair) => (pair.likeness > most.likeness ? pair : most));
  });
  return {
    bullets: kinds.bullet.length,
    shots: kinds.shot.length,
    ...worst.reduce((most, pair) => (pair.likeness > most.likeness ? pair : most)),
  };
};

/** The luminance at an orb in the first id of each pool that is drawn, and at one in its last. */
const measurePools = async (stage) => {
  const { world, effects, frame, around } = await film({ stage }, 1);
  const drawn = [
    ...['stains', 'low', 'high'].map((name) => [effects, effects[name]]),
    ...['shots', 'pickups', 'warnings', 'bullets'].map((name) => [world, world[name]]),
  ];
  const places = drawn.flatMap(([space, pool], row) =>
    [0, idsNeeded(pool.size, true) - 1].map((offset, column) => {
      pool.end = pool.first + offset;
      const id = spawn(space, pool);
      [space.Sprite.look[id], space.Sprite.scale[id], space.Lifetime.age[id]] = [lookId('orb'), 1, 30];
      return [(space.Position.x[id] = 90 + column * 180), (space.Position.y[id] = 60 + row * 60)];
    }),
  );
  const pixels = frame();
  const lightAt = (shift) => places.map(([x, y]) => mean(around(pixels, x + shift, y, 1).map(luminance)));
  return { dimmest: Math.min(...lightAt(0)), beside: mean(lightAt(30)) };
};

const MEASURES = {
  pools: measurePools,
  contrast: measureContrast,
  flashes: measureFlashesOfEachShip,
  likeness: measureLikeness,
};

export default async (measure: keyof typeof MEASURES) => {
  const results: object[] = [];
  for (const [index, { name }] of stages.entries()) results.push({ name, ...(await MEASURES[measure](index + 1)) });
  return JSON.stringify(results);
};
