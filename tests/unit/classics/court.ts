/** Looks at either ball game as if its goals were at the left and right. */
import { packCommand } from '../../../src/core/command';
import { Happening } from '../../../src/core/events';
import type { CourtRules } from '../../../src/core/rules/classics';
import type { Run } from '../../../src/run/run';
import { axesOf } from '../../../src/world/court';
import { centre, happenings, tick, until } from './play';

/** Slides a paddle, whichever way its rail lies. */
export const slide = (distance: number) => packCommand(distance, distance, 0);

export const ballOf = (run: Run) => centre(run, run.world.balls.first);

/** The ball's move in the next tick, in units a second. */
export const flight = (run: Run) => {
  const from = ballOf(run);
  tick(run);
  return { x: (ballOf(run).x - from.x) * 60, y: (ballOf(run).y - from.y) * 60 };
};

/** Puts the ball in flight. `angle` is from straight at the paddle; `pace` is its speed on each axis at 45°. */
export const throwBall = (
  run: Run<CourtRules>,
  paddle: number,
  at: number,
  height: number,
  angle: number,
  pace: number,
) => {
  const { along, across } = axesOf(run.world);
  const { players, balls, Ball } = run.world;
  const toward = Math.sign(along.position[players.first + paddle] - along.size / 2);
  Ball.wait[balls.first] = 0;
  Ball.pace[balls.first] = pace;
  along.position[balls.first] = at;
  across.position[balls.first] = height;
  along.course[balls.first] = (Math.cos(angle) * pace * Math.SQRT2 * toward) / 60;
  across.course[balls.first] = (Math.sin(angle) * pace * Math.SQRT2) / 60;
};

/** Keeps both paddles square to the ball, and gives its pace after each return. */
export const paces = (run: Run<CourtRules>, returns: number) => {
  const { across, along } = axesOf(run.world);
  const { players, balls } = run.world;
  return Array.from({ length: returns }, () => {
    until(run, () => {
      const room = across.halfSize[players.first];
      const middle = Math.min(Math.max(across.position[balls.first], room), across.size - room);
      across.position.fill(middle, players.first, players.end);
      return happenings(run, Happening.Returned) > 0;
    });
    // Measured in mid-field, away from any bounce.
    const [at, height] = [along.position[balls.first], across.position[balls.first]];
    along.position[balls.first] = along.size / 2;
    across.position[balls.first] = across.size / 2;
    const { x, y } = flight(run);
    along.position[balls.first] = at;
    across.position[balls.first] = height;
    return Math.hypot(x, y) / Math.SQRT2;
  });
};
