import { pose } from '../view/camera.js';
import { basisOf, isTurned } from '../view/pose.js';

const COLORS = ['#f0656b', '#5fbf6a', '#5aa2f5'];
const [ARM, LABEL] = [16, 23];

/** The world's axes, once the camera has turned. */
export function Compass() {
  if (!isTurned(pose.value)) return null;
  const [right, up] = basisOf(pose.value);
  return (
    <svg class="compass" width={60} height={60} viewBox="-30 -30 60 60" aria-hidden>
      {COLORS.map((color, axis) => (
        <g fill={color}>
          <line x2={right[axis] * ARM} y2={-up[axis] * ARM} stroke={color} stroke-width={1.5} />
          <text x={right[axis] * LABEL} y={-up[axis] * LABEL}>
            {'XYZ'[axis]}
          </text>
        </g>
      ))}
    </svg>
  );
}
