import { parseExpression, type Syntax } from '../../compiler/language/parse.js';
import { Mistake, quote } from '../../messages/wording.js';

const CONSTANTS = ['E', 'LN2', 'LN10', 'LOG2E', 'LOG10E', 'SQRT1_2', 'SQRT2'] as const;

/** JavaScript's functions of one number, with `$` for it. */
const UNARY: Record<string, string> = {
  ...Object.fromEntries(
    ['abs', 'cos', 'exp', 'floor', 'log', 'sin', 'sqrt'].map((name) => [name, `${name}($)`]),
  ),
  acos: 'atan2(sqrt(1 - $ * $), $)',
  asin: 'atan2($, sqrt(1 - $ * $))',
  atan: 'atan2($, 1)',
  cbrt: '(pow($, 1 / 3) - pow(-$, 1 / 3))',
  ceil: '(-floor(-$))',
  expm1: '(exp($) - 1)',
  fround: '$',
  log1p: 'log(1 + $)',
  log10: '(log($) / log(10))',
  log2: '(log($) / log(2))',
  round: 'floor($ + 0.5)',
  sign: '(step(0, $) - step($, 0))',
  tan: '(sin($) / cos($))',
  // Pixi's filter takes this name out.
  trunc: '$',
};

/** Uniform, and new in every frame. */
const RANDOM = 'fract(1000 * noise(vec2(997 * age, random(0, 1000))))';

/** Our language has no `**`. It is read as a product with a marked factor, which binds as tightly as it must. */
const [POWER, MARK] = ['**', '!'];

/** Each term is an operand, with the exponents that follow it. */
function printChain({ first, rest }: Syntax & { kind: 'chain' }, x: string): string {
  const terms = [{ operator: '', tower: [print(first, x)] }];
  for (const [{ text }, operand] of rest) {
    if (operand.kind === 'unary' && operand.token.text === MARK)
      terms[terms.length - 1].tower.push(print(operand.operand, x));
    else terms.push({ operator: ` ${text} `, tower: [print(operand, x)] });
  }
  const powerOf = (tower: string[]): string =>
    tower.reduceRight((exponent, base) => `pow(${base}, ${exponent})`);
  return `(${terms.map(({ operator, tower }) => operator + powerOf(tower)).join('')})`;
}

function call(name: string, operands: string[]): string {
  const [a, b] = operands;
  // Pixi's filter cuts the h off, so `tanh` plays as `tan`.
  if (/^a?(?:sin|cos|tan)h$/.test(name)) return call(name.slice(0, -1), operands);
  if (name === 'random') return RANDOM;
  if (operands.length === 1 && Object.hasOwn(UNARY, name)) return UNARY[name].replaceAll('$', a);
  if (operands.length === 2 && (name === 'atan2' || name === 'pow')) return `${name}(${a}, ${b})`;
  if (a && (name === 'min' || name === 'max'))
    return operands.reduce((all, next) => `${name}(${all}, ${next})`);
  if (a && name === 'hypot') return `sqrt(${operands.map((x) => `${x} * ${x}`).join(' + ')})`;
  throw new Mistake(`there is no ${quote(name)} of ${operands.length} numbers`);
}

/** Every result can stand as an operand. */
function print(syntax: Syntax, x: string): string {
  const { text } = syntax.token;
  switch (syntax.kind) {
    case 'constant':
      if (syntax.value.length === 1) return `${syntax.value[0]}`;
      break;
    case 'name': {
      if (text === 'x' || text === 'PI') return text === 'x' ? x : text;
      const known = CONSTANTS.find((name) => name === text);
      if (known) return `${Math[known]}`;
      break;
    }
    case 'unary':
      if (text !== MARK) return `(${text}${print(syntax.operand, x)})`;
      break;
    case 'chain':
      if (syntax.rest.every(([operator]) => '+-*/'.includes(operator.text))) return printChain(syntax, x);
      break;
    case 'call': {
      const printed = call(
        text,
        syntax.operands.map((operand) => print(operand, x)),
      );
      // Some functions repeat their operand, so nested ones must be stopped before they grow.
      parseExpression(printed);
      return printed;
    }
  }
  throw new Mistake(`it is not plain arithmetic on x, near ${quote(text)}`);
}

/** A Pixi path as one of our expressions, with the operand `x` put in. Throws a `Mistake` if it is not one. */
export function pathAt(path: string, x: string): string {
  if (path.includes(MARK)) throw new Mistake(`it is not plain arithmetic on x, near ${quote(MARK)}`);
  return print(parseExpression(path.replaceAll(POWER, `*${MARK}`)), x);
}
