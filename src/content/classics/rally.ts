import type { Look } from '../../core/looks';
import type { Paddle, RallyRules, Serve } from '../../core/rules/classics';
import { circle } from '../kit/shapes';
import { court, vehicle } from './common';

const paddle = (look: Look, y: number): Paddle => ({ ...vehicle(look, 80, 12, 300), rail: 'x', x: 180, y });

const serve: Serve = { x: 180, y: 320, towardX: 0, towardY: 1 };

export const rally: RallyRules = {
  ...court,
  field: { width: 360, height: 640, exitMargin: 0, shelter: 0 },
  computers: 1,
  paddles: [paddle('bat', 608), paddle('rival-bat', 32)],
  ball: { look: 'rally-ball', shape: circle(7) },
  serves: [serve, serve],
  servePace: 300,
  mostPace: 600,
  paceFactor: 1,
  paceGain: 20,
  computerSpeed: 300,
  computerGain: 60,
};
