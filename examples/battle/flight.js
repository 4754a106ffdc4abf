import { SPACING } from './armies.js';

const SPEED = 4;
const MARGIN = 14;

/** Where the camera is along the front. It travels to and fro. */
export function createFlight() {
  let [x, direction, end] = [MARGIN, 1, MARGIN];
  return {
    advance(dt, count) {
      end = Math.max(MARGIN, count * SPACING - MARGIN);
      if (x <= MARGIN || x >= end) direction = x <= MARGIN ? 1 : -1;
      return (x = Math.min(end, x + direction * SPEED * dt));
    },
    cut: () => void (x = MARGIN + Math.random() * (end - MARGIN)),
  };
}
