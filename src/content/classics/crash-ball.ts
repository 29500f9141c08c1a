import type { Look } from '../../core/looks';
import type { CrashBallRules, Paddle } from '../../core/rules/classics';
import { circle } from '../kit/shapes';
import { court, vehicle } from './common';

const SPEED = 500 / 3;

const paddle = (look: Look, x: number): Paddle => ({ ...vehicle(look, 30, 70, SPEED), rail: 'y', x, y: 105 });

export const crashBall: CrashBallRules = {
  ...court,
  field: { width: 400, height: 200, exitMargin: 0, shelter: 0 },
  paddles: [paddle('bumper-a', 65), paddle('bumper-b', 335)],
  ball: { look: 'crash-ball', shape: circle(10) },
  serves: [
    { x: 260, y: 110, towardX: -1, towardY: 1 },
    { x: 160, y: 110, towardX: 1, towardY: 1 },
  ],
  servePace: SPEED,
  mostPace: 3 * SPEED,
  paceFactor: 1.05,
  paceGain: 0,
  pointsToWin: 11,
};
