import { FIELD_OF_VIEW } from './preset-kind.ts';

const RADIANS_PER_PIXEL = 0.008;
const KEYS = { ArrowLeft: [-20, 0], ArrowRight: [20, 0], ArrowUp: [0, -20], ArrowDown: [0, 20] };

const clamp = (x, least, most) => Math.min(Math.max(x, least), most);
const gapOf = (a, b) => Math.max(1, Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY));

/** A perspective camera that circles the centre of a view. Head-on, it frames the plane z = 0 as the view does. */
export class Orbit {
  yaw = 0;
  pitch = 0;
  zoom = 1;
  restingPitch = 0;

  constructor(element, onChange) {
    const turn = (x, y) => {
      this.yaw -= x * RADIANS_PER_PIXEL;
      this.pitch = clamp(this.pitch + y * RADIANS_PER_PIXEL, -Math.PI / 2, Math.PI / 2);
      onChange();
    };
    const zoomBy = (factor) => {
      this.zoom = clamp(this.zoom * factor, 0.2, 8);
      onChange();
    };
    const pointers = new Map();
    element.addEventListener('pointerdown', (event) => {
      element.setPointerCapture(event.pointerId);
      pointers.set(event.pointerId, event);
    });
    for (const type of ['pointerup', 'pointercancel'])
      element.addEventListener(type, ({ pointerId }) => pointers.delete(pointerId));
    element.addEventListener('pointermove', (event) => {
      const last = pointers.get(event.pointerId);
      if (!last) return;
      pointers.set(event.pointerId, event);
      const other = [...pointers.values()].find((each) => each !== event);
      if (other) zoomBy(gapOf(last, other) / gapOf(event, other));
      else turn(event.clientX - last.clientX, event.clientY - last.clientY);
    });
    element.addEventListener('keydown', (event) => {
      if (!KEYS[event.key]) return;
      event.preventDefault();
      turn(...KEYS[event.key]);
    });
    element.addEventListener(
      'wheel',
      (event) => {
        event.preventDefault();
        zoomBy(Math.exp(event.deltaY / 800));
      },
      { passive: false },
    );
    element.addEventListener('dblclick', () => {
      this.reset();
      onChange();
    });
  }

  reset() {
    Object.assign(this, { yaw: 0, pitch: this.restingPitch, zoom: 1 });
  }

  camera({ center: [x, y], height, width = 0 }, aspect) {
    const focal = 1 / Math.tan((FIELD_OF_VIEW * Math.PI) / 360);
    const distance = (this.zoom * Math.max(height, width / aspect) * focal) / 2;
    const [near, far] = [distance / 100, distance * 100];
    const [sinYaw, cosYaw] = [Math.sin(this.yaw), Math.cos(this.yaw)];
    const [sinPitch, cosPitch] = [Math.sin(this.pitch), Math.cos(this.pitch)];
    const right = [cosYaw, 0, -sinYaw];
    const up = [-sinYaw * sinPitch, cosPitch, -cosYaw * sinPitch];
    const back = [sinYaw * cosPitch, sinPitch, cosYaw * cosPitch];
    const along = (axis) => axis[0] * x + axis[1] * y;
    // prettier-ignore
    return {
      view: [
        right[0], up[0], back[0], 0,
        right[1], up[1], back[1], 0,
        right[2], up[2], back[2], 0,
        -along(right), -along(up), -along(back) - distance, 1,
      ],
      projection: [
        focal / aspect, 0, 0, 0,
        0, focal, 0, 0,
        0, 0, (far + near) / (near - far), -1,
        0, 0, (2 * far * near) / (near - far), 0,
      ],
    };
  }
}
