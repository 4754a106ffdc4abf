import type { Command } from 'commander';

export interface ChoreographyFlags {
  position?: string;
  rotation?: string;
}

/** Lets `1,2` stand for `vec2(1, 2)`, as it does in `--param`. */
function parseExpression(text: string): string {
  const parts = text.replace(/^\[(.*)\]$/, '$1').split(',');
  const isList =
    [2, 3].includes(parts.length) && parts.every((part) => part.trim() && Number.isFinite(+part));
  return isList ? `vec${parts.length}(${parts.join(', ')})` : text;
}

export const withChoreography = (command: Command): Command =>
  command
    .option(
      '--position <expression>',
      'where the effect is, such as "vec3(cos(time), sin(time), 0)"',
      parseExpression,
    )
    .option(
      '--rotation <expression>',
      'degrees about z, or a vec3 of Euler angles, such as "90 * time"',
      parseExpression,
    );
