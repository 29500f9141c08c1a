/** Where each shooter is set, and how its craft is drawn. */
import type { ShooterName } from '../../core/rules/classics';
import type { Build } from '../flight/ship';
import { capsuleOf, type GroundMap } from '../ground/map';

export interface Place {
  readonly map: GroundMap;
  readonly build: Build;
  /** Ticks that an enemy takes to come out of the haze, since it enters right at the field's edge. */
  readonly fadeIn: number;
}

/** Further to the side than any screen shows. */
const FAR = 2000;

export const PLACES: Readonly<Record<ShooterName, Place>> = {
  'plane-war': {
    map: { name: 'islands', capsules: [], props: [] },
    build: { nose: 40, size: 1.3, flies: true, showsHitbox: false },
    fadeIn: 14,
  },
  thunder: {
    map: { name: 'storm', capsules: [], props: [] },
    build: { nose: 30, size: 1.3, flies: true, showsHitbox: false },
    fadeIn: 30,
  },
  cannon: {
    map: {
      name: 'canyon',
      capsules: [
        capsuleOf('track', -FAR, 592, FAR, 592, 11),
        capsuleOf('land', 110, 530, 260, 480, 70),
        capsuleOf('water', -FAR, 200, -40, 330, 50),
        capsuleOf('water', -40, 330, 400, 230, 50),
        capsuleOf('water', 400, 230, FAR, 380, 50),
      ],
      props: [],
    },
    build: { nose: 31, size: 1.6, flies: false, showsHitbox: false },
    fadeIn: 0,
  },
};
