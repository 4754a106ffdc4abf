import { Euler, MathUtils, PerspectiveCamera, Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { commandOf } from '../../editor/export/command.js';
import { expressionsOf } from '../../editor/preview/ride/paths.js';
import { cameraOf, eyeOf, FIELD_OF_VIEW, perspectiveOf } from '../../editor/preview/view/pose.js';
import { Projection } from '../../editor/preview/view/projection.js';
import { compileExpression } from '../../src/bake/choreography/expression.js';

const near = (values: readonly number[]) => values.map((value) => expect.closeTo(value, 4));

describe('the projection', () => {
  const size = { width: 800, height: 500 };
  const pose = { target: [1, 2, -1], height: 6, yaw: 50, pitch: 25 };
  const projection = new Projection(perspectiveOf(pose, size), size);

  test("projects as three's perspective camera does", () => {
    const camera = new PerspectiveCamera(FIELD_OF_VIEW, size.width / size.height);
    camera.position.fromArray(eyeOf(pose));
    camera.lookAt(1, 2, -1);
    camera.updateMatrixWorld();
    const { x, y } = new Vector3(3, 0.5, 1).project(camera);
    expect(projection.pixelOf([3, 0.5, 1])).toEqual(near([400 * (1 + x), 250 * (1 - y)]));
  });

  test('shows as much at the target as the flat stage does', () => {
    const flat = new Projection(cameraOf(pose, size, false), size);
    expect(projection.move(pose.target, 0, 500)).toEqual(near(flat.move(pose.target, 0, 500)));
    expect(Math.hypot(...projection.move(pose.target, 0, 500))).toBeCloseTo(6);
  });

  test('follows a drag on a grid, whose cells are twice as high as wide', () => {
    const grid = new Projection(cameraOf({ ...pose, height: 25 }, size, true), size);
    expect(grid.move([0, 0, 0], 20, 20)).toEqual(near([2, -1, 0]));
  });

  test('finds the point at a pixel, at any depth, and has no pixel behind the eye', () => {
    expect(projection.pixelOf(projection.pointAt([30, 410], [-4, 0, -9]))).toEqual(near([30, 410]));
    expect(projection.pixelOf(eyeOf({ ...pose, height: 7 }))).toBeUndefined();
  });
});

test.each([
  ['circle', false, 0.5, [0, 2, 0]],
  ['circle', true, 0.5, [0, 0, -2]],
  ['eight', false, 0.25, [Math.SQRT2, 1, 0]],
  ['eight', true, 1, [0, 0, 0]],
  ['swing', true, 0.5, [2 * Math.sin(1.2), 2 - 2 * Math.cos(1.2), 0]],
] as const)(
  'the path %s (level: %s) is in its place at %s s of a lap of 2 s',
  (path, isLevel, time, place) => {
    const placeAt = compileExpression(
      expressionsOf({ path, isLevel, radius: 2, lapsASecond: 0.5 }).position,
      'path',
    );
    expect(placeAt(time)).toEqual(near(place));
  },
);

test.each(['circle', 'eight', 'swing'])(
  'on the path %s, the chosen axis points the way that it goes',
  (path) => {
    for (const isLevel of [false, true])
      for (const forward of 'xyz') {
        const { position, rotation } = expressionsOf({ path, isLevel, forward, radius: 2, lapsASecond: 0.5 });
        const [before, after] = [0.29, 0.31].map(compileExpression(position, 'path'));
        const way = new Vector3(...after).sub(new Vector3(...before)).normalize();
        const angles = new Euler(...compileExpression(rotation, 'path')(0.3).map(MathUtils.degToRad));
        expect(new Vector3().setComponent('xyz'.indexOf(forward), 1).applyEuler(angles).dot(way)).toBeCloseTo(
          1,
          4,
        );
      }
  },
);

test("an export's command has the whole of a camera in perspective", () => {
  const camera = { position: [1, 2, 3], target: [0, 1, 0], fov: 35 };
  const names = { input: 'a.json', output: 'a.png', rate: '30', isStill: true };
  expect(commandOf({ camera }, names)).toContain('--camera 1,2,3 --look-at 0,1,0 --fov 35');
});
