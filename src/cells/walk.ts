/** A position that rounding has left just short of a border counts as on it. */
const ROUNDING = 1e-9;
/** A line that passes this close to a corner goes through it. */
const CORNER = 1e-7;

export function cellOf(coordinate: number): number {
  return Math.floor(coordinate + ROUNDING);
}

/**
 * Grid traversal: visits the cells that a straight line crosses, in order. A share of 0 is its start, and 1 its end.
 */
export class Walk {
  /** The cell that the walk has reached. */
  x = 0;
  y = 0;
  /** The share at which it entered that cell. */
  share = 0.5;
  length = 0.5;
  private fromX = 0.5;
  private fromY = 0.5;
  private moveX = 0.5;
  private moveY = 0.5;
  private goalX = 0;
  private goalY = 0;

  /** The line's y is multiplied by `up`. */
  begin({ fromX, fromY, toX, toY }: Record<'fromX' | 'fromY' | 'toX' | 'toY', number>, up: number): void {
    this.x = this.goalX = cellOf((this.fromX = fromX));
    this.y = this.goalY = cellOf((this.fromY = fromY * up));
    this.moveX = toX - fromX;
    this.moveY = (toY - fromY) * up;
    this.length = Math.sqrt(this.moveX ** 2 + this.moveY ** 2);
    this.share = 0;
  }

  /** Lets `step` go as far as the cell at this share. */
  aim(share: number): void {
    this.goalX = cellOf(this.fromX + this.moveX * share);
    this.goalY = cellOf(this.fromY + this.moveY * share);
  }

  /** Goes to the goal without visiting the cells between. */
  jump(): void {
    this.x = this.goalX;
    this.y = this.goalY;
  }

  /** Enters the next cell, or gives false at the goal. */
  step(): boolean {
    const wayX = Math.sign(this.moveX);
    const wayY = Math.sign(this.moveY);
    const atX = (this.goalX - this.x) * wayX > 0 ? exitShare(this.x, this.fromX, this.moveX) : Infinity;
    const atY = (this.goalY - this.y) * wayY > 0 ? exitShare(this.y, this.fromY, this.moveY) : Infinity;
    const share = Math.min(atX, atY);
    if (share === Infinity) return false;
    // On the other diagonal the corner itself lies in a third cell, where an update may end.
    const isCorner = wayX === wayY && Math.abs(atX - atY) * this.length < CORNER;
    if (isCorner || atX === share) this.x += wayX;
    if (isCorner || atX !== share) this.y += wayY;
    this.share = Math.min(Math.max(share, 0), 1);
    return true;
  }
}

function exitShare(cell: number, from: number, move: number): number {
  return ((move > 0 ? cell + 1 : cell) - ROUNDING - from) / move;
}
