import type { ParamValue } from 'iskra';

export interface SnippetSubject {
  /** The effect's file name. */
  readonly name: string;
  readonly seed: number;
  /** Those that differ from the file's defaults. */
  readonly params: Readonly<Record<string, ParamValue>>;
  readonly hasCells: boolean;
}

const hex = (character: string) => character.charCodeAt(0).toString(16).padStart(4, '0');

/** A string literal that cannot end a script element, or hide anything from its reader. */
const literal = (text: string) =>
  `'${text.replace(/['\\]/g, '\\$&').replace(/[<\p{C}\u2028\u2029]/gu, (c) =>
    c
      .split('')
      .map((unit) => `\\u${hex(unit)}`)
      .join(''),
  )}'`;

const attribute = (text: string) => text.replace(/[&<>'\p{Cc}]/gu, (character) => `&#x${hex(character)};`);

const asUrl = (name: string) => encodeURIComponent(name.replace(/\p{Cs}/gu, '\ufffd'));

/** So that a name with a colon is not taken for a URL. */
const asPath = (name: string) => literal(`./${name}`);

function valueOf(value: ParamValue): string {
  return typeof value === 'string' ? literal(value) : JSON.stringify(value).replaceAll(',', ', ');
}

function options({ seed, params }: SnippetSubject, ...first: string[]): string {
  const entries = Object.entries(params).map(
    ([name, value]) => `${/^[a-z]\w*$/i.test(name) ? name : `[${literal(name)}]`}: ${valueOf(value)}`,
  );
  const last = entries.length > 0 ? [`params: { ${entries.join(', ')} }`] : [];
  return `{ ${[...first, `seed: ${seed}`, ...last].join(', ')} }`;
}

function element({ name, seed, params }: SnippetSubject): string {
  const given = Object.keys(params).length > 0 ? ` params='${attribute(JSON.stringify(params))}'` : '';
  return `<!-- iskra.js is in the package's dist/browser/ -->
<script src="iskra.js"></script>
<iskra-effect src="${asUrl(name)}" seed="${seed}"${given} style="height: 300px"></iskra-effect>
`;
}

const canvas = (subject: SnippetSubject) => `import { play } from 'iskra/web';

const canvas = document.querySelector('canvas');
const player = await play(canvas, ${literal(asUrl(subject.name))}, ${options(subject)});
`;

const three = (subject: SnippetSubject) => `import { createLayer } from 'iskra/three';

const layer = await createLayer(renderer);
scene.add(layer);
const effect = await layer.world.load(${literal(asUrl(subject.name))});
${
  subject.hasCells
    ? `layer.scale.setScalar(2 / effect.view.height); // a glyph is one unit
layer.world.spawn(effect, ${options(subject)});`
    : `layer.world.spawn(effect, ${options(subject, 'height: 2')});`
}
renderer.setAnimationLoop(() => {
  layer.world.update(1 / 60); // or the seconds since the last frame
  renderer.render(scene, camera);
});
`;

const pixi = (subject: SnippetSubject) => `import { createLayer } from 'iskra/pixi';

const layer = app.stage.addChild(await createLayer(app.renderer));
const effect = await layer.world.load(${literal(asUrl(subject.name))});
${
  subject.hasCells
    ? `layer.scale.set(16); // a glyph is one unit
layer.world.spawn(effect, ${options(subject, 'position: [20, 20]')});`
    : `layer.world.spawn(effect, ${options(subject, 'position: [320, 300]', 'height: 400')});`
}
app.ticker.add(({ deltaMS }) => layer.world.update(deltaMS / 1000));
`;

const terminal = (subject: SnippetSubject) => `import { createWorld, cpu } from 'iskra';
import { drawWorld, Screen } from 'iskra/terminal';

const world = createWorld(cpu()${subject.hasCells ? ', { yDown: true }' : ''});
const effect = await world.load(${asPath(subject.name)});
world.spawn(effect, ${subject.hasCells ? options(subject, 'position: [40, 16]') : options(subject)});

const screen = new Screen({ onKey: (key) => key === 'q' && process.exit() });
setInterval(() => {
  world.update(1 / 60);
  screen.draw((cells) => drawWorld(cells, world${subject.hasCells ? '' : ', { view: effect.view }'}));
}, 1000 / 60);
`;

const plain = (subject: SnippetSubject) => `import { createWorld, cpu } from 'iskra';

const world = createWorld(cpu());
world.spawn(await world.load(${asPath(subject.name)}), ${options(subject)});

// In each frame:
world.update(1 / 60);
for (const batch of world.${subject.hasCells ? 'cells' : 'sprites'}()) {
  console.log(batch.emitter, batch.count); // draw its typed arrays with your own renderer
}
`;

/** The code that plays an effect's file, by the name of each host. */
export const SNIPPETS = {
  HTML: element,
  Canvas: canvas,
  'three.js': three,
  PixiJS: pixi,
  Terminal: terminal,
  Plain: plain,
};

export type Host = keyof typeof SNIPPETS;
