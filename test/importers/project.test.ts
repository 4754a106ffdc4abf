import { mkdirSync, realpathSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { NodeIO } from '@gltf-transform/core';
import { describe, expect, it } from 'vitest';
import { projectOnDisk } from '../../src/cli/import/project-on-disk.js';
import { MeshStore } from '../../src/importers/meshes/store.js';
import { Project } from '../../src/importers/project/project.js';
import { readPicture } from '../../src/importers/textures/picture.js';
import { compose } from '../../src/math/matrix.js';
import { scratch } from '../cli/scratch.js';

const guid = (n: number) => n.toString(16).padStart(32, '0');
const textOf = async (reading) => Buffer.from((await reading) ?? 'absent').toString();

function inMemory(path: string, files: Record<string, string>) {
  const asked: string[] = [];
  const project = new Project({
    project: {
      path,
      listFiles: () => (asked.push('*'), Object.keys(files)),
      readFile: (name) => (asked.push(name), name in files ? Buffer.from(files[name]) : undefined),
    },
  });
  return { project, asked };
}

describe('a project', () => {
  it('is read from the folder of the source, and not listed for that', async () => {
    const { project, asked } = inMemory('game/fx/a.tscn', {
      'game/project.godot': '',
      'game/art/b.png': 'b',
    });
    expect(await project.findFolder()).toBe('../');
    expect(await textOf(project.read('..\\art/./b.png'))).toBe('b');
    expect(asked).not.toContain('*');
    expect(await textOf(project.read('../ART/B.png'))).toBe('b');
  });

  it.each(['../../x', 'a/../../../x', '/x', 'C:\\x', '\\\\host\\x', 'https://example.com/x', 'x\0'])(
    'is not asked for %j',
    async (path) => {
      const { project, asked } = inMemory('fx/a.tscn', { x: 'x' });
      expect([await project.read(path), asked]).toEqual([undefined, []]);
    },
  );

  it('takes the namesake whose folders are most alike', async () => {
    const { project } = inMemory('fx/a.json', { 'fx/old/b.png': 'old', 'art/smoke/b.png': 'smoke' });
    expect(await textOf(project.readNamesake('https://example.com/smoke/b.png'))).toBe('smoke');
  });

  it('is searched for a GUID from near to far, and no further than that takes', async () => {
    const metas = Array.from({ length: 999 }, (_, i) => [`Assets/${i}/t.png.meta`, `guid: ${guid(i)}`]);
    const { project, asked } = inMemory('Assets/900/a.prefab', Object.fromEntries(metas));
    expect(await project.byGuid(guid(900))).toBe('t.png');
    expect(asked.length).toBeLessThan(50);
    expect(await Promise.all([998, 1000].map((n) => project.byGuid(guid(n))))).toEqual([
      '../998/t.png',
      undefined,
    ]);
    expect(asked.length).toBe(1000);
  });

  it('on disk has no caches, and no way out by a link', async () => {
    const home = realpathSync(scratch());
    for (const name of [
      'secret/s.meta',
      'p/Assets/Library/a.mat',
      'p/Library/b',
      'p/.godot/c',
      'p/node_modules/d',
    ]) {
      mkdirSync(dirname(join(home, name)), { recursive: true });
      writeFileSync(join(home, name), `guid: ${guid(1)}`);
    }
    symlinkSync(join(home, 'secret'), join(home, 'p/Assets/out'));
    symlinkSync(join(home, 'secret/s.meta'), join(home, 'p/Assets/s.meta'));
    const project = new Project({ project: projectOnDisk(join(home, 'p/Assets/x.prefab'), join(home, 'p')) });
    expect(await project.list()).toEqual(['out', 's.meta', 'Library/a.mat']);
    expect(await project.byGuid(guid(1))).toBeUndefined();
    for (const path of ['s.meta', 'out/s.meta', 'out/absent'])
      await expect(project.read(path)).rejects.toThrow('it leads outside the root');
  });
});

describe('a mesh', () => {
  const TRIANGLE = 'v 0 0 1\nv 1 0 1\nv 0 1 1\nf 1 2 3\n';
  function storeOf(files: Record<string, string>) {
    const losses: string[] = [];
    return { losses, store: new MeshStore(inMemory('a', files).project, (...loss) => losses.push(loss[2])) };
  }

  it('is written as a .glb under a safe name, and keeps its front when it is mirrored', async () => {
    const { store } = storeOf({ 'm.obj': TRIANGLE });
    const matrix = compose(undefined, undefined, [1, 1, -1]);
    expect(await store.mesh({ key: '', path: 'm.obj', name: '../../up', matrix })).toBe('up.glb');
    const document = await new NodeIO().readBinary(store.kept.get('up.glb')!.file);
    const [primitive] = document.getRoot().listMeshes()[0].listPrimitives();
    const corners = [...primitive.getIndices().getArray()].map((i) =>
      primitive.getAttribute('POSITION').getElement(i, []),
    );
    expect(JSON.stringify(corners)).toBe('[[0,0,-1],[0,1,-1],[1,0,-1]]');
  });

  it.each([
    [{ path: 'none.obj' }, 'is not in the project'],
    [{ path: 'm.fbx' }, 'it is an FBX; export it'],
    [{ path: 'lfs.obj' }, 'git lfs pull'],
    [{ positions: [0, 0, NaN, 1, 0, 0, 0, 1, 0] }, 'its positions'],
    [{ positions: [0, 0, 0], indices: [0, 1, 2] }, 'its indices'],
  ])('that is %j is a loss', async (request, cause) => {
    const { store, losses } = storeOf({
      'm.fbx': 'Kaydara FBX Binary',
      'lfs.obj': 'version https://git-lfs.github.com',
    });
    expect(await store.mesh({ key: '', ...request })).toBe('cube');
    expect(losses).toEqual([expect.stringContaining(cause)]);
  });
});

describe("a project's texture", () => {
  const words = (...values: number[]) => Buffer.from(Int32Array.from(values).buffer);
  const bmp = (height: number, bits: number, palette: number[], rows: number[]) =>
    Buffer.concat([
      Buffer.from('BM'),
      words(
        0,
        0,
        54 + 4 * palette.length,
        40,
        1,
        height,
        1 | (bits << 16),
        0,
        0,
        0,
        0,
        0,
        0,
        ...palette,
        ...rows,
      ),
    ]);
  /** One by two pixels of RGBA. `layers` is the count of layers, and `image` starts with the compression. */
  const psd = (layers: string, image: string) =>
    Buffer.from(
      `38425053 0001 000000000000 0004 00000002 00000001 0008 0003 00000000 00000000 00000006 00000002 ${layers} ${image}`.replaceAll(
        ' ',
        '',
      ),
      'hex',
    );
  const FILES = [
    ['a BMP of 24 bits', bmp(2, 24, [], [0x040506, 0x010203]), [1, 2, 3, 255, 4, 5, 6, 255]],
    [
      'a BMP with a palette, from the top',
      bmp(-2, 4, [0x040506, 0x010203], [0x10, 0]),
      [1, 2, 3, 255, 4, 5, 6, 255],
    ],
    ['a PSD with an alpha channel', psd('0001', '0000 0104 0205 0306 0708'), [1, 2, 3, 7, 4, 5, 6, 8]],
    [
      'a packed PSD, laid over white',
      psd('ffff', `0001 ${'0002'.repeat(8)} 00ff0001 00cc0002 00cc0003 003300ff`),
      [255, 0, 0, 51, 1, 2, 3, 255],
    ],
  ] as const;

  it.each(FILES)('may be %s', async (_, file, texels) => {
    expect([...(await readPicture(file)).pixels.data]).toEqual(texels);
  });

  it.each(FILES)(
    'as %s is read or refused in our own words, whichever byte is wrong or last',
    async (_, file) => {
      for (let at = 4; at < file.length; at++)
        for (const bytes of [
          file.subarray(0, at),
          ...[0, 0x7f, 0xff].map((byte) => Uint8Array.from(file).fill(byte, at, at + 1)),
        ]) {
          const outcome = await readPicture(bytes).then(
            ({ pixels }) => `${pixels.data.length / pixels.width / pixels.height}`,
            String,
          );
          expect(outcome).toMatch(/^4$|^Error: the (BMP|PSD|Photoshop) /);
        }
    },
  );

  it.each([
    ['DDS |', 'a DDS texture; save it as a PNG'],
    ['v/1\x01', 'an OpenEXR image; save it as a PNG'],
    ['version https://git-lfs.github.com/spec/v1', 'run "git lfs pull"'],
  ])('that starts with %j says what to do', (start, advice) =>
    expect(readPicture(Buffer.from(start))).rejects.toThrow(advice),
  );
});
