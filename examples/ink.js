// A flame as an Ink component. Run it with `node examples/ink.js`.
import { Box, render, Text, useApp, useInput } from 'ink';
import { cpu, createWorld } from 'iskra';
import { asciiFlame } from 'iskra/presets';
import { CellBuffer, detectColors, drawWorld, toAnsi } from 'iskra/terminal';
import { createElement as h, useEffect, useState } from 'react';

const FPS = 30;

/** Plays a world in a box. Ink lays out the string, colours and all, like any other text. */
function Particles({ world, columns, rows }) {
  const [frame, setFrame] = useState('');
  useEffect(() => {
    const cells = new CellBuffer(columns, rows, { colors: detectColors() });
    const timer = setInterval(() => {
      world.update(1 / FPS);
      cells.clear();
      drawWorld(cells, world);
      setFrame(toAnsi(cells));
    }, 1000 / FPS);
    return () => clearInterval(timer);
  }, [world, columns, rows]);
  return h(Box, { width: columns, height: rows }, h(Text, null, frame));
}

function App({ world }) {
  const { exit } = useApp();
  useInput((input) => input === 'q' && exit());
  return h(
    Box,
    { alignItems: 'center', gap: 2 },
    h(Box, { borderStyle: 'round' }, h(Particles, { world, columns: 21, rows: 9 })),
    h(Text, null, 'A flame in Ink. Press q to quit.'),
  );
}

const world = createWorld(cpu(), { yDown: true });
world.spawn(await world.load(asciiFlame), { position: [10, 8] });
render(h(App, { world }));
