import * as v from 'valibot';
import { described, text as string } from '../schema.js';
import { lowerPicture, PICTURE_KEYS } from './image.js';
import { defineShape } from './shape.js';

export const text = defineShape(
  {
    type: described(
      'Emits upwards from the letters of a text, which is centred in the xy plane.',
      v.literal('text'),
    ),
    text: described('Letters or emoji, on one line or several.', string()),
    font: described(
      'As in CSS, with a size and a family. A larger size gives finer outlines. Default: `"64px sans-serif"`.',
      v.optional(string()),
    ),
    ...PICTURE_KEYS,
  },
  (keys, context) => lowerPicture(keys, context, 'text'),
);
