import type { Geometry } from '../../shared/types.js';
import type { Item } from '../scene/item.js';
import { readCurve } from '../values/curve.js';

const MAX_STEPS = 64;
/** As many as Godot's default would only cost time on a particle. */
const ROUND_ENOUGH = 24;

const stepsOf = (mesh: Item, key: string, fallback: number, least: number): number =>
  Math.max(least, Math.min(Math.round(mesh.number(key, fallback)), ROUND_ENOUGH));

/** A point of an outline, from the top down: its radius, its height, and its normal outwards and up. */
type Profile = (readonly [radius: number, y: number, out: number, up: number])[];

function lathe(profile: Profile, sides: number): Geometry {
  const geometry = {
    positions: [] as number[],
    normals: [] as number[],
    uvs: [] as number[],
    indices: [] as number[],
  };
  profile.forEach(([radius, y, out, up], row) => {
    const length = Math.hypot(out, up) || 1;
    for (let side = 0; side <= sides; side++) {
      const [x, z] = [Math.sin((2 * Math.PI * side) / sides), Math.cos((2 * Math.PI * side) / sides)];
      geometry.positions.push(x * radius, y, z * radius);
      geometry.normals.push((x * out) / length, up / length, (z * out) / length);
      geometry.uvs.push(side / sides, row / (profile.length - 1));
      const [here, above] = [row * (sides + 1) + side, (row - 1) * (sides + 1) + side];
      if (row > 0 && side > 0) geometry.indices.push(above - 1, here - 1, here, above - 1, here, above);
    }
  });
  return geometry;
}

/** Part of an ellipse, between two angles from the top in half turns. */
function arc(from: number, to: number, steps: number, [across, up]: number[], [x, y] = [0, 0]): Profile {
  return Array.from({ length: steps + 1 }, (_, i) => {
    const angle = Math.PI * (from + ((to - from) * i) / steps);
    const [sin, cos] = [Math.sin(angle), Math.cos(angle)];
    return [x + across * sin, y + up * cos, up * sin, across * cos];
  });
}

function capped(mesh: Item, wall: Profile): Profile {
  const [[top, high], [bottom, low]] = [wall[0], wall.at(-1)!];
  const lid: Profile = mesh.flag('cap_top', true)
    ? [
        [0, high, 0, 1],
        [top, high, 0, 1],
      ]
    : [];
  const foot: Profile = mesh.flag('cap_bottom', true)
    ? [
        [bottom, low, 0, -1],
        [0, low, 0, -1],
      ]
    : [];
  return [...lid, ...wall, ...foot];
}

/** Godot 3's primitives are twice as large by default. */
const unitOf = (mesh: Item): number => (mesh.isGodot3 ? 2 : 1);

function sphere(mesh: Item): Geometry {
  const [radius, height] = [mesh.number('radius', unitOf(mesh) / 2), mesh.number('height', unitOf(mesh))];
  const rings = Math.min(stepsOf(mesh, 'rings', 32, 1) + 1, ROUND_ENOUGH / 2);
  const profile: Profile = mesh.flag('is_hemisphere')
    ? [...arc(0, 0.5, Math.ceil(rings / 2), [radius, height]), [radius, 0, 0, -1], [0, 0, 0, -1]]
    : arc(0, 1, rings, [radius, height / 2]);
  return lathe(profile, stepsOf(mesh, 'radial_segments', 64, 4));
}

function cylinder(mesh: Item): Geometry {
  const [top, bottom] = ['top_radius', 'bottom_radius'].map((key) => mesh.number(key, unitOf(mesh) / 2));
  const height = mesh.number('height', 2);
  const profile = capped(mesh, [
    [top, height / 2, height, bottom - top],
    [bottom, -height / 2, height, bottom - top],
  ]);
  const geometry = lathe(profile, stepsOf(mesh, 'radial_segments', 64, 4));
  // The wall has the upper half of the texture.
  const wall = mesh.flag('cap_top', true) ? 2 : 0;
  const perRow = geometry.uvs!.length / profile.length;
  return {
    ...geometry,
    uvs: geometry.uvs!.map((uv, i) => (i % 2 ? (Math.floor(i / perRow) > wall ? 0.5 : 0) : uv)),
  };
}

function capsule(mesh: Item): Geometry {
  const radius = mesh.number('radius', unitOf(mesh) / 2);
  const middle = mesh.isGodot3
    ? mesh.number('mid_height', 1) / 2
    : Math.max(mesh.number('height', 2) / 2 - radius, 0);
  const profile = [
    ...arc(0, 0.5, 6, [radius, radius], [0, middle]),
    ...arc(0.5, 1, 6, [radius, radius], [0, -middle]),
  ];
  const geometry = lathe(profile, stepsOf(mesh, 'radial_segments', 64, 4));
  // Godot 3's lies along z.
  const laid = (list: number[]): number[] => list.map((x, i) => [x, -list[i + 1], list[i - 1]][i % 3]);
  return mesh.isGodot3
    ? { ...geometry, positions: laid(geometry.positions), normals: laid(geometry.normals!) }
    : geometry;
}

function torus(mesh: Item): Geometry {
  const [inner, outer] = [mesh.number('inner_radius', 0.5), mesh.number('outer_radius', 1)];
  const tube = Math.abs(outer - inner) / 2;
  const profile = arc(0, 2, stepsOf(mesh, 'ring_segments', 32, 3), [tube, tube], [(inner + outer) / 2, 0]);
  return lathe(profile, stepsOf(mesh, 'rings', 64, 3));
}

export const trailLengthOf = (mesh: Item): number =>
  mesh.number('section_length', 0.2) * mesh.number('sections', 5);

/** A trail's mesh as it lies where it is no trail. */
function tube(mesh: Item): Geometry {
  const [curve, length] = [readCurve(mesh.resource('curve')), trailLengthOf(mesh)];
  const steps = curve ? MAX_STEPS / 4 : 1;
  const wall: Profile = Array.from({ length: steps + 1 }, (_, i) => {
    return [mesh.number('radius', 0.5) * (curve?.at(i / steps) ?? 1), length * (0.5 - i / steps), 1, 0];
  });
  return lathe(capped(mesh, wall), stepsOf(mesh, 'radial_steps', 8, 3));
}

/** Each face is three or four corners, from the top left and counter-clockwise, and has one cell of a 3 by 2 texture. */
function faces(mesh: Item, corners: number[][], cells: string[]): Geometry {
  const size = mesh.vector('size', [unitOf(mesh), unitOf(mesh), unitOf(mesh)]);
  const geometry = { positions: [] as number[], uvs: [] as number[] };
  cells.forEach((face, cell) => {
    for (const at of face ? [0, 1, 2, 0, 2, 3] : []) {
      geometry.positions.push(...corners[Number(face[at])].map((side, axis) => (side - 0.5) * size[axis]));
      geometry.uvs.push(((cell % 3) + (at >> 1)) / 3, (Math.floor(cell / 3) + (at % 3 ? 1 : 0)) / 2);
    }
  });
  return geometry;
}

/** A corner's bits are its x, y and z. */
const CORNERS = Array.from({ length: 8 }, (_, i) => [i & 1, (i >> 1) & 1, i >> 2]);
const box = (mesh: Item): Geometry => faces(mesh, CORNERS, ['6457', '7513', '3102', '2046', '2673', '4015']);

function prism(mesh: Item): Geometry {
  const corners = CORNERS.map(([x, y, z]) => [y ? mesh.number('left_to_right', 0.5) : x, y, z]);
  return faces(mesh, corners, ['6457', '7513', '3102', '2046', '', '4015']);
}

export const PRIMITIVES = new Map<string, (mesh: Item) => Geometry>([
  ['BoxMesh', box],
  ['CubeMesh', box],
  ['PrismMesh', prism],
  ['SphereMesh', sphere],
  ['CylinderMesh', cylinder],
  ['CapsuleMesh', capsule],
  ['TorusMesh', torus],
  ['TubeTrailMesh', tube],
]);
