import { and, atMost, equal, less, not, or } from '../ir/builder.js';
import type { Bool, F32 } from '../ir/graph.js';
import type { Vector } from '../ir/library/vector.js';
import { comparable, wideAdd, wideDiv, wideMul, wideNeg, wideSelect, wideSub } from '../ir/library/wide.js';
import { componentwise, FUNCTIONS, type Sharers } from './functions.js';
import { parseExpression, type Syntax } from './parse.js';
import type { Token } from './tokens.js';
import { Mistake, quote, typeName, unknownName } from '../../messages/wording.js';

/**
 * The names and random numbers that an expression can use. Each method throws a `Mistake` for one that is
 * unavailable.
 */
export interface Scope {
  /** `others` are further names to suggest in place of an unknown one. */
  lookUp(name: string, others?: readonly string[]): Vector;
  /** Why a name, though it is known, does not mean here what its writer expects. */
  warningFor?(name: string): string | undefined;
  /** Uniform in [0, 1): the same for the same `stream`, and independent for another. */
  random(per: Sharers, stream: string): F32;
  /** Only in a material: the colour of a map at `uv`. */
  sample?(map: string, uv: Vector): Vector;
}

/** What only the keys of a material see. Elsewhere a file may use these names for its own params and attributes. */
export const PIXEL_NAMES: readonly string[] = ['uv', 'texel', 'color', 'normal'];

export const ONLY_IN_MATERIAL = 'only the keys of a "material" see a pixel';

type Operand = Vector | { readonly condition: Bool };

const ARITHMETIC: Record<string, (a: F32, b: F32) => F32> = {
  '+': wideAdd,
  '-': wideSub,
  '*': wideMul,
  '/': wideDiv,
};
const ORDERINGS: Record<string, (a: F32, b: F32) => Bool> = {
  '<': less,
  '<=': atMost,
  '>': (a, b) => less(b, a),
  '>=': (a, b) => atMost(b, a),
};

function asVector(operand: Operand): Vector {
  if ('condition' in operand) throw new Mistake('a comparison is not a number; write (a < b ? 1 : 0)');
  return operand;
}

function asCondition(operand: Operand): Bool {
  if ('condition' in operand) return operand.condition;
  throw new Mistake(`expected a comparison such as a > 0, but got ${typeName(operand.length)}`);
}

function combine(operator: string, left: Operand, right: Operand): Operand {
  if (operator === '&&') return { condition: and(asCondition(left), asCondition(right)) };
  if (operator === '||') return { condition: or(asCondition(left), asCondition(right)) };
  const [a, b] = [asVector(left), asVector(right)];
  if (operator in ARITHMETIC) return componentwise([a, b], ([x, y]) => ARITHMETIC[operator](x, y));
  if (a.length !== b.length || (operator in ORDERINGS && a.length > 1)) {
    throw new Mistake(`cannot compare ${typeName(a.length)} with ${typeName(b.length)}`);
  }
  if (operator in ORDERINGS) return { condition: ORDERINGS[operator](...comparable(a[0], b[0])) };
  const same = a.reduce<Bool>((all, x, i) => and(all, equal(...comparable(x, b[i]))), 1);
  return { condition: operator === '==' ? same : not(same) };
}

function swizzle(vector: Vector, letters: string): Vector {
  const set = /^[xyzw]{1,4}$/.test(letters) ? 'xyzw' : /^[rgba]{1,4}$/.test(letters) ? 'rgba' : '';
  const picked = [...letters].map((letter) => vector[set.indexOf(letter)]);
  if (picked.some((component) => component === undefined)) {
    throw new Mistake(`${typeName(vector.length)} has no ${quote(`.${letters}`)}`);
  }
  return picked;
}

/** Runs `work`, and gives any mistake that has no position yet the position of `token`. */
function at<T>(token: Token, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof Mistake && error.offset === undefined
      ? new Mistake(error.message, token.offset)
      : error;
  }
}

/** Checks the types of an expression and builds its IR. `stream` names the place where it is written. */
export function lowerExpression(
  text: string,
  scope: Scope,
  stream: string,
  warn?: (warning: Mistake) => void,
): Vector {
  let randomCalls = 0;

  const sample = (operands: readonly Syntax[]): Vector => {
    const { sample: read } = scope;
    if (!read) throw new Mistake(`"sample" cannot be used here: ${ONLY_IN_MATERIAL}`);
    const [map, place] = operands;
    if (operands.length !== 2 || map.kind !== 'name')
      throw new Mistake('sample takes the name of a map and a vec2, as in sample(mask, uv)');
    const uv = vectorOf(place);
    if (uv.length !== 2)
      throw new Mistake(`expected a vec2, but got ${typeName(uv.length)}`, place.token.offset);
    return at(map.token, () => read(map.token.text, uv));
  };

  const call = (name: string, operands: readonly Syntax[]): Vector => {
    if (name === 'sample') return sample(operands);
    const builtin = FUNCTIONS.get(name);
    if (!builtin)
      throw new Mistake(
        unknownName('function', name, [...FUNCTIONS.keys(), ...(scope.sample ? ['sample'] : [])]),
      );
    const { arity = operands.length } = builtin;
    if (arity !== operands.length) {
      throw new Mistake(`${name} takes ${arity} argument${arity > 1 ? 's' : ''}, but got ${operands.length}`);
    }
    let place: number | undefined;
    return builtin.apply(operands.map(vectorOf), (per, component) =>
      scope.random(per, `${stream}(${(place ??= randomCalls++)}).${component}`),
    );
  };

  const operandOf = (syntax: Syntax): Operand =>
    at(syntax.token, () => {
      const { text } = syntax.token;
      switch (syntax.kind) {
        case 'constant':
          return syntax.value;
        case 'name': {
          const warning = scope.warningFor?.(text);
          if (warning) warn?.(new Mistake(warning, syntax.token.offset));
          return text === 'PI' ? [Math.PI] : scope.lookUp(text);
        }
        case 'call':
          return call(text, syntax.operands);
        case 'unary':
          if (text === '!') return { condition: not(asCondition(operandOf(syntax.operand))) };
          return vectorOf(syntax.operand).map((x) => (text === '-' ? wideNeg(x) : x));
        case 'swizzles': {
          const [first, ...rest] = syntax.swizzles;
          const isOfParent = syntax.operand.kind === 'name' && text === 'parent';
          return (isOfParent ? rest : syntax.swizzles).reduce(
            (vector, token) => at(token, () => swizzle(vector, token.text)),
            isOfParent ? scope.lookUp(`parent.${first.text}`) : vectorOf(syntax.operand),
          );
        }
        case 'chain':
          return syntax.rest.reduce(
            (left, [token, right]) => at(token, () => combine(token.text, left, operandOf(right))),
            operandOf(syntax.first),
          );
        case 'choice': {
          const condition = asCondition(operandOf(syntax.condition));
          return componentwise([vectorOf(syntax.yes), vectorOf(syntax.no)], ([a, b]) =>
            wideSelect(condition, a, b),
          );
        }
      }
    });

  const vectorOf = (syntax: Syntax): Vector => at(syntax.token, () => asVector(operandOf(syntax)));

  return vectorOf(parseExpression(text));
}
