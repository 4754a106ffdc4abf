// The editor evaluates modules synchronously, so none of these is lazy.
import * as colliderModules from '../compiler/modules/colliders/all.js';
import { registry } from '../compiler/modules/module.js';
import * as shapeModules from '../compiler/modules/shapes/all.js';
import * as even from '../compiler/modules/shapes/even-spacing.js';
import { evenSpacing } from '../compiler/modules/shapes/spacing.js';
import { boxSides } from '../compiler/modules/shapes/box.js';
import * as sides from '../compiler/modules/shapes/sides.js';
import * as adjust from '../compiler/modules/shapes/adjust.js';
import { adjustments } from '../compiler/modules/shapes/shape.js';
import { compounds, picks } from '../compiler/modules/keys.js';
import * as compound from '../compiler/modules/values/compound.js';
import * as pick from '../compiler/modules/values/pick.js';
import * as noise from '../compiler/ir/library/noise.js';
import { noiseCode } from '../compiler/language/functions.js';
import * as cubicCode from '../compiler/modules/values/cubics.js';
import { cubics, easings, lowerCurve as lazyCurve } from '../compiler/modules/values/curve.js';
import * as easingCode from '../compiler/modules/values/easings.js';
import { lowerHermite as lazyHermite } from '../compiler/modules/values/hermite.js';
import { lowerExpression as lazyExpression } from '../compiler/language/lower.js';
import * as curlNoise from '../compiler/ir/library/curl-noise.js';
import { curl } from '../compiler/language/functions.js';

curl.provide(curlNoise);
adjustments.provide(adjust);
compounds.provide(compound);
cubics.provide(cubicCode);
easings.provide(easingCode);
picks.provide(pick);
noiseCode.provide(noise);
boxSides.provide(sides);
evenSpacing.provide(even);

// Not re-exports: a bundler keeps the lines above only where something that is declared here is used.
export const [lowerCurve, lowerHermite, lowerExpression] = [lazyCurve, lazyHermite, lazyExpression];
export const colliders = registry('collider', () => colliderModules);
export const shapes = registry('shape', () => shapeModules);
