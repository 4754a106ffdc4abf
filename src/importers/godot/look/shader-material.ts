import { decodeText } from '../../../compiler/text/decode-text.js';
import { WHITE } from '../../shared/colors.js';
import type { Item } from '../scene/item.js';
import { Call } from '../text/variant.js';
import { blendOf, type Surface } from './surface.js';
import type { Textures } from './textures.js';

const MODES = ['mix', 'add', 'sub', 'mul', 'premul_alpha'];
const PARAMETER = /^shader_param(eter)?\//;
const MAIN = /albedo|main|diffuse|base|sprite|colou?r_?(tex|map)/i;
const AUXILIARY = /noise|normal|gradient|curve|ramp|distort|dissolve|flow|depth|screen|rough|metal|_ao/i;

/** A visual shader keeps its modes as properties. */
function codeOf(shader: Item | undefined): string | undefined {
  const bytes = shader?.file?.document ? undefined : shader?.file?.bytes;
  const code = shader?.text('code') ?? (bytes && decodeText(bytes).text);
  if (code !== undefined || shader?.type !== 'VisualShader' || shader.file?.fault) return code;
  return `render_mode blend_${MODES[shader.number('modes/blend')]} ${shader.flag('flags/unshaded') ? 'unshaded' : ''}; ALPHA`;
}

/** Keeps what can be told from outside: the main texture, a tint, the blend, and whether it faces the camera. */
export async function readShaderMaterial(
  material: Item,
  isQuad: boolean,
  textures: Textures,
): Promise<Surface> {
  material.lose(
    '',
    'approximated',
    'a custom shader is not converted; its main texture and its likely blend are kept',
  );
  const keys = material.keys.filter((key) => PARAMETER.test(key));
  const pictures = keys.filter((key) => /Texture(2D)?$/.test(material.resource(key)?.type ?? ''));
  const main = pictures.find((key) => MAIN.test(key)) ?? pictures.find((key) => !AUXILIARY.test(key));
  const texture = main ? material.resource(main) : undefined;
  const isColor = (value: unknown): boolean => value instanceof Call && value.name === 'Color';
  const tint = keys.find(
    (key) =>
      /\/(albedo|tint|(albedo_|base_|main_|tint_)?colou?r)$/i.test(key) && isColor(material.value(key)),
  );
  const code = codeOf(material.resource('shader'))?.replace(/\/\/.*/g, '');
  const shared = {
    texture,
    tint: tint ? material.vector(tint, WHITE) : WHITE,
    standIn: 'soft',
    priority: material.number('render_priority'),
  };
  if (code === undefined) {
    const glows = keys.some((key) => /emissi|intensity|energy|glow/i.test(key));
    // A quad with an opaque picture would be a square, so its black is meant to be clear.
    const isBlack = isQuad && texture && (await textures.isOpaque(texture));
    const blend = glows || isBlack ? 'add' : isQuad ? 'alpha' : 'opaque';
    return {
      ...shared,
      blend,
      particleColor: 'linear',
      isLit: blend === 'opaque',
      billboard: isQuad ? 'particles' : undefined,
    };
  }
  const modes = /\brender_mode\b[^;]*/.exec(code)?.[0] ?? '';
  const mode = Math.max(
    0,
    MODES.findIndex((name) => modes.includes(`blend_${name}`)),
  );
  const is2D = /\bcanvas_item\b/.test(code);
  return {
    ...shared,
    ...(mode === 0 && !is2D && !/\bALPHA\b/.test(code) ? { blend: 'opaque' } : blendOf(mode)),
    particleColor: 'linear',
    side: modes.includes('cull_disabled') ? 'both' : modes.includes('cull_front') ? 'back' : undefined,
    isLit: !modes.includes('unshaded') && !/\bEMISSION\b/.test(code),
    billboard: /\bMODELVIEW_MATRIX\s*=/.test(code) ? 'particles' : undefined,
  };
}
