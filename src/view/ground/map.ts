/**
 * A stage's regions and props, laid end to end. Map units are field units, and the map's y is where a place
 * is on the field before any ground has been flown: it is at `y + distance` later, so y falls along the stage.
 */
import { lookId } from '../../core/looks';
import { SPAWN_MARGIN, type Place, type Region, type Stage } from '../../core/rules/stages';
import { PER_TICK } from '../../core/time';

export interface Capsule {
  /** An index into KINDS. */
  readonly kind: number;
  readonly fromX: number;
  readonly fromY: number;
  readonly toX: number;
  readonly toY: number;
  readonly radius: number;
}

export interface Landmark {
  readonly look: number;
  readonly x: number;
  readonly y: number;
  readonly angle: number;
}

export interface GroundMap {
  /** Names its terrain. */
  readonly name: string;
  readonly capsules: readonly Capsule[];
  readonly props: readonly Landmark[];
}

/** In the order that the ground's shaders expect. Each prop stands in a clearing. */
const KINDS: readonly (Region['kind'] | 'clearing')[] = ['land', 'water', 'peak', 'track', 'clearing'];

export const capsuleOf = (
  kind: (typeof KINDS)[number],
  fromX: number,
  fromY: number,
  toX: number,
  toY: number,
  radius: number,
): Capsule => ({ kind: KINDS.indexOf(kind), fromX, fromY, toX, toY, radius });

export const mapOf = ({ name, sections }: Stage): GroundMap => {
  const capsules: Capsule[] = [];
  const landmarks: Landmark[] = [];
  let start = 0;
  for (const { regions, props, duration, groundSpeed } of sections) {
    const yOf = ({ at }: Place): number => -(start + at * groundSpeed * PER_TICK + SPAWN_MARGIN);
    const mark = (kind: (typeof KINDS)[number], from: Place, to: Place, radius: number): number =>
      capsules.push(capsuleOf(kind, from.x, yOf(from), to.x, yOf(to), radius));
    for (const { kind, from, to, radius } of regions) mark(kind, from, to, radius);
    for (const prop of props) {
      mark('clearing', prop, prop, 0);
      landmarks.push({ look: lookId(prop.look), x: prop.x, y: yOf(prop), angle: prop.angle });
    }
    start += duration * groundSpeed * PER_TICK;
  }
  return { name, capsules, props: landmarks };
};
