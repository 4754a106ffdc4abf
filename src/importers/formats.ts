import type { Format } from './conversion.js';
import { babylon } from './babylon/index.js';
import { gdx } from './gdx/index.js';
import { godot } from './godot/index.js';
import { particleDesigner } from './particle-designer/index.js';
import { pixi } from './pixi/index.js';
import { quarks } from './quarks/index.js';
import { unity } from './unity/index.js';

export const FORMATS: readonly Format[] = [unity, godot, quarks, babylon, particleDesigner, gdx, pixi];
