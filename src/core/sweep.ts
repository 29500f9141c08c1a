/** What `sweep` gives for a miss: later than any contact. */
export const NO_CONTACT = 2;

const sweepCircle = (x: number, y: number, dx: number, dy: number, radius: number): number => {
  const clearance = x * x + y * y - radius * radius;
  if (clearance <= 0) return 0;
  const closing = -(x * dx + y * dy);
  if (closing <= 0) return NO_CONTACT;
  const span = dx * dx + dy * dy;
  const discriminant = closing * closing - span * clearance;
  if (discriminant < 0) return NO_CONTACT;
  const time = (closing - Math.sqrt(discriminant)) / span;
  return time <= 1 ? time : NO_CONTACT;
};

/**
 * When a point that moves from (x, y) by (dx, dy) first touches a rounded box at the origin:
 * from 0 (already touching) to 1 (at the end of the move), or NO_CONTACT.
 *
 * Circles, boxes and capsules are all rounded boxes, and so is the sum of any two, so this one
 * test serves every pair of colliders at any speed.
 */
export const sweep = (
  x: number,
  y: number,
  dx: number,
  dy: number,
  halfWidth: number,
  halfHeight: number,
  radius: number,
): number => {
  if (x * x + y * y < radius * radius) return 0;
  const reachX = halfWidth + radius;
  const reachY = halfHeight + radius;
  if ((dx === 0 && Math.abs(x) > reachX) || (dy === 0 && Math.abs(y) > reachY)) return NO_CONTACT;
  let enters = 0;
  let leaves = 1;
  if (dx !== 0) {
    const side = dx > 0 ? reachX : -reachX;
    enters = Math.max(enters, (-side - x) / dx);
    leaves = Math.min(leaves, (side - x) / dx);
  }
  if (dy !== 0) {
    const side = dy > 0 ? reachY : -reachY;
    enters = Math.max(enters, (-side - y) / dy);
    leaves = Math.min(leaves, (side - y) / dy);
  }
  if (enters > leaves) return NO_CONTACT;

  const entryX = x + dx * enters;
  const entryY = y + dy * enters;
  if (radius === 0 || Math.abs(entryX) <= halfWidth || Math.abs(entryY) <= halfHeight) return enters;
  // It entered the bounding box at a corner, which it cannot leave inwards without crossing that corner's circle.
  return sweepCircle(x - Math.sign(entryX) * halfWidth, y - Math.sign(entryY) * halfHeight, dx, dy, radius);
};
