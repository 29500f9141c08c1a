import type { Pickup } from '../core/rules/bodies';
import { circle } from './kit/shapes';

export const coin: Pickup = {
  look: 'coin',
  shape: circle(12),
  gives: 'points',
  points: 20,
  fallSpeed: 80,
  magnetRange: 56,
};

export const powerUp: Pickup = {
  look: 'power-up',
  shape: circle(20),
  gives: 'power',
  points: 1000,
  fallSpeed: 56,
  magnetRange: 64,
};

export const spareBomb: Pickup = { ...powerUp, look: 'spare-bomb', gives: 'bomb' };
