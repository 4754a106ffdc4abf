import type { Command } from 'commander';
import { parseExpression } from './parse.js';

export interface ChoreographyFlags {
  position?: string;
  rotation?: string;
}

export const withChoreography = (command: Command): Command =>
  command
    .option(
      '--position <expression>',
      'where the effect is, such as "cos(time), sin(time), 0"',
      parseExpression,
    )
    .option(
      '--rotation <expression>',
      'degrees about z, or a vec3 of Euler angles, such as "90 * time"',
      parseExpression,
    );
